import type { Cell, Seat } from '@sappers/model';
import { adoptStyles, css } from 'lit';
import { boardStrings } from '../strings/board.ts';
import { clamp, type Camera } from './camera.ts';
import { colourNumberOf } from './player-colour.ts';

const MOST_LABELS = 3;
const REACTION_MS = 300;
const SHOWN_MS = 6000;
/** A label that has faded still takes a tap for this long, so that a late one digs nothing. */
const LINGER_MS = 500;

const styles = css`
  /* The clear border is room for a finger, and hides no cell. */
  button {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 140px;
    min-height: 44px;
    padding: 0 10px 0 8px;
    overflow: hidden;
    border: solid transparent;
    border-width: 9px 4px;
    border-radius: 17px / 22px;
    background: var(--player) padding-box;
    color: var(--player-ink);
    font: 600 12px var(--font);
    cursor: pointer;
    touch-action: manipulation;
    white-space: nowrap;
  }
  button::before {
    content: '';
    flex: none;
    width: 12px;
    height: 12px;
    background: currentColor;
    clip-path: polygon(0 5%, 100% 50%, 0 95%, 25% 50%);
    rotate: var(--towards);
  }
  .gone {
    opacity: 0;
  }
`;

interface Label {
  readonly seat: Seat;
  readonly cell: Cell;
  readonly button: HTMLButtonElement;
  readonly timer: number;
}

/** A button at the board's edge for each recent ping that is out of view. A press goes there. */
export class PingLabels {
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });
  #labels: Label[] = [];

  constructor(
    private readonly camera: Camera,
    private readonly showCell: (cell: Cell) => void,
  ) {
    adoptStyles(this.#root, [styles]);
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
    // The board keeps the keyboard's focus.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  add(cell: Cell, seat: Seat, name: string): void {
    const older =
      this.#labels.find((label) => label.seat === seat) ?? this.#labels.at(-MOST_LABELS);
    if (older) this.#retire(older);
    if (this.camera.shows(cell)) return;
    const button = document.createElement('button');
    button.textContent = name;
    button.ariaLabel = boardStrings.goToPing(name);
    // The keyboard has G for this.
    button.tabIndex = -1;
    button.style.setProperty('--player', `var(--player-${colourNumberOf(seat)})`);
    // A tap that was on its way as the label came must not move the board under the next one.
    const aimableFrom = performance.now() + REACTION_MS;
    button.addEventListener('click', ({ timeStamp }) => {
      if (timeStamp >= aimableFrom) this.showCell(cell);
    });
    const timer = window.setTimeout(() => this.#retire(label), SHOWN_MS);
    const label: Label = { seat, cell, button, timer };
    this.#labels.push(label);
    this.#root.append(button);
  }

  /** Keeps each label at the edge that is nearest to its cell, and pointing at it. */
  follow(): void {
    const { camera } = this;
    const { frame, size } = camera;
    for (const label of this.#labels) {
      const { cell, button } = label;
      if (camera.shows(cell)) {
        this.#retire(label);
        continue;
      }
      const corner = camera.cornerOf(cell);
      const { offsetWidth: width, offsetHeight: height } = button;
      const left = corner.x + (size - width) / 2;
      const top = corner.y + (size - height) / 2;
      const x = clamp(left, frame.x, frame.x + frame.width - width);
      const y = clamp(top, frame.y, frame.y + frame.height - height);
      button.style.translate = `${x}px ${y}px`;
      button.style.setProperty('--towards', `${Math.atan2(top - y, left - x)}rad`);
    }
  }

  clear(): void {
    for (const label of this.#labels) this.#retire(label);
    this.#root.replaceChildren();
  }

  #retire(label: Label): void {
    clearTimeout(label.timer);
    this.#labels = this.#labels.filter((other) => other !== label);
    label.button.classList.add('gone');
    setTimeout(() => label.button.remove(), LINGER_MS);
  }
}
