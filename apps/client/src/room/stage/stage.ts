import { NOBODY, type Cell, type Seat } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import type { RoomClient } from '@sappers/sdk';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../../board/board-element.ts';
import type { BoardElement } from '../../board/board-element.ts';
import type { Intent } from '../../board/input/types.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { commandFor, mayRestart } from '../commands.ts';
import { hasForgotten } from '../people.ts';
import { BRIEF_MS } from '../reconnection.ts';
import { raise, request, sends } from '../signals.ts';
import { Coach } from './coach.ts';
import { Cues } from './cues.ts';
import { momentOf, untilNextSecond } from './moment.ts';
import { overlay } from './overlay.ts';
import { promptBar, promptOf } from './prompt.ts';
import { readout } from './readout.ts';
import { boardPropertiesOf, readingsOf, shownBoardOf } from './stage-state.ts';
import type { RoomBoardProperties, StageState } from './stage-state.ts';
import { standings } from './standings.ts';
import './stage.css';

/** What the stage reads from the room's client besides the view. It can't send through this. */
export type RoomFeed = Pick<RoomClient, 'on' | 'now' | 'prediction' | 'cursors'>;

/** The board, with the figures above it and the prompt below. */
@customElement('sappers-stage')
export class Stage extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** Set once, before the first render. */
  @property({ attribute: false }) feed: RoomFeed | null = null;
  /** Whether the page knows that it is cut off from the server. */
  @property({ type: Boolean }) offline = false;
  @state() private isAiming = false;
  @state() private chosenSeat: Seat | null = null;
  @state() private rivalCell: Cell | null = null;
  readonly #cues = new Cues();
  readonly #coach = new Coach({
    countHint: () => request(this, { type: 'hint' }),
    changed: (focus) => {
      this.requestUpdate();
      if (focus !== null) this.showCell(focus);
    },
  });
  /** A hint is looked for near the cell that the player last acted on. */
  #lastCell: Cell | null = null;
  #offlineSince: number | null = null;
  #roundAndPhase = '';
  #hadFocus = false;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  showCell(cell: Cell): void {
    this.#board?.showCell(cell);
  }

  protected override firstUpdated(): void {
    this.feed?.on('change', () => this.requestUpdate());
    this.feed?.on('cursors', () => this.requestUpdate());
    this.feed?.on('cells', (board, cells, by) => this.#onCells(board, cells, by));
    this.feed?.on('ping', (seat, cell) => {
      if (seat !== this.view?.seat) this.#board?.ping(cell, seat);
    });
  }

  /** The client's last change may come after the page has put something else in its place. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.offline) this.#offlineSince = null;
    else this.#offlineSince ??= (this.feed?.now() ?? 0) - BRIEF_MS;
    const before = changed.get('view');
    if (before && this.view && hasForgotten(before, this.view)) this.#forgetNames();
    this.#hadFocus = this.contains(document.activeElement);
    if (!this.#state?.panel.bomb?.usable) this.isAiming = false;
    const round = this.view?.round;
    const roundAndPhase = `${round?.id ?? 0} ${round?.phase ?? ''}`;
    if (roundAndPhase === this.#roundAndPhase) return;
    this.#roundAndPhase = roundAndPhase;
    this.#lastCell = null;
    this.rivalCell = null;
    this.#coach.dismiss();
  }

  protected override render(): unknown {
    const state = this.#state;
    if (!state) return nothing;
    const { view, frozenFor } = state;
    const properties = boardPropertiesOf(state);
    const shown = shownBoardOf(state);
    const choose = (seat: Seat): void => void (this.chosenSeat = seat);
    const following = shown && view.round.boards.length > 1 ? { seat: shown.id, choose } : null;
    return html`<div class="hud">
        ${readout(readingsOf(state))}
        <div class="tools">${this.#tools(state)}</div>
      </div>
      ${standings(state, following)}
      <div class="board-frame" ?data-frozen=${frozenFor > 0} ?hidden=${!properties.board}>
        ${this.#renderBoard(properties)} ${overlay(state)}
      </div>
      ${promptBar(promptOf(state, this.#coach, state.isAiming))}`;
  }

  protected override updated(): void {
    clearTimeout(this.#clockTimer);
    const state = this.#state;
    const board = this.#board;
    if (!state || !board) return;
    this.#cues.follow(board, state);
    // A prompt's button is removed once it is pressed, which would leave the focus nowhere.
    if (this.#hadFocus && document.activeElement === document.body) board.focus();
    const wait = untilNextSecond(state);
    if (wait !== null) this.#clockTimer = setTimeout(() => this.requestUpdate(), wait);
  }

  get #state(): StageState | null {
    const { view, feed, chosenSeat, isAiming, rivalCell } = this;
    if (!view || !feed) return null;
    const { prediction, cursors } = feed;
    const choices = { chosenSeat, isAiming, rivalCell, step: this.#coach.step };
    return { ...momentOf(view, feed.now(), this.#offlineSince), prediction, cursors, ...choices };
  }

  get #board(): BoardElement | null {
    return this.querySelector('sappers-board');
  }

  #renderBoard(properties: RoomBoardProperties): TemplateResult {
    const point = ({ detail: cell }: CustomEvent<Cell | null>): void => {
      if (properties.allowPings) raise(this, 'room-pointer', { type: 'cursor', cell });
    };
    return html`<sappers-board
      .board=${properties.board}
      .round=${properties.round}
      .pendingMarks=${properties.pendingMarks}
      .pendingNumbers=${properties.pendingNumbers}
      .pendingReveals=${properties.pendingReveals}
      .start=${properties.start}
      .follow=${properties.follow}
      .disabled=${properties.disabled}
      .allowMarks=${properties.allowMarks}
      .allowPings=${properties.allowPings}
      .aim=${properties.aim}
      .seat=${properties.seat}
      .nameOf=${properties.nameOf}
      .ownership=${properties.ownership}
      .cursors=${properties.cursors}
      .highlights=${properties.highlights}
      .scoreText=${properties.scoreText}
      @intent=${({ detail }: CustomEvent<Intent>) => this.#onIntent(detail)}
      @point=${point}
    ></sappers-board>`;
  }

  #forgetNames(): void {
    this.#board?.forgetNames();
    if (this.#coach.lesson?.kind === 'review') this.#coach.dismiss();
  }

  #tools({ view, panel, hold, isPlaying, isAiming }: StageState): unknown[] {
    const hint = html`<button
      class="button"
      ?disabled=${hold !== null}
      @click=${() => this.#coach.hint(view, this.#lastCell)}
    >
      ${icon('bulb')}<span>${room.hud.hint}</span>
    </button>`;
    const bomb = html`<button
      class="button"
      aria-pressed=${isAiming}
      title=${room.hud.bombRule}
      ?disabled=${!panel.bomb?.usable || hold !== null}
      @click=${() => (this.isAiming = !this.isAiming)}
    >
      ${icon('bomb')}<span>${room.hud.bomb}</span>
    </button>`;
    return [
      isPlaying && view.round.settings.hints ? hint : nothing,
      isPlaying && panel.bomb ? bomb : nothing,
      mayRestart(view) ? restartButton : nothing,
    ];
  }

  #onCells(changed: BoardView, cells: readonly Cell[], by: Seat): void {
    const { view } = this;
    const board = this.#board;
    this.#coach.cellsChanged(cells);
    if (!view || changed !== board?.board) return;
    board.cellsChanged(cells, by);
    // Where players take turns, a small screen must not miss the rival's move.
    const isRivals = 'turn' in view.round.state && by !== view.seat && by !== NOBODY;
    if (isRivals) this.rivalCell = cells[0] ?? null;
  }

  #onIntent(intent: Intent): void {
    const { view } = this;
    if (!view || view.seat === null) return;
    const command = commandFor(view, intent, this.isAiming);
    if (command) void request(this, command);
    if (intent.type !== 'next') this.#lastCell = intent.cell;
    if (intent.type === 'reveal') this.isAiming = false;
    if (intent.type === 'ping') {
      raise(this, 'room-pointer', { type: 'ping', cell: intent.cell });
      this.#board?.ping(intent.cell, view.seat);
    }
  }
}

const restartButton: TemplateResult = html`<button
  class="button restart"
  @click=${sends({ type: 'next' })}
>
  ${icon('restart')}<span>${room.hud.restart}</span>
</button>`;
