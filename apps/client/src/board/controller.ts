import { centreOf, type Cell } from '@sappers/model';
import { preferences } from '../preferences/preferences.ts';
import { clamp, type Point } from './camera.ts';
import type { InputTarget } from './input/listeners.ts';
import { pressedCells, step } from './input/machine.ts';
import { IDLE } from './input/types.ts';
import type { Command, Input, InputContext, Intent, KeyInput, Output } from './input/types.ts';
import type { Interaction } from './paint/overlays.ts';
import { prefersReducedMotion, type Viewport } from './viewport.ts';

const VIBRATION_MS = 25;
/** A press this soon after the player's own F2 is meant for the new board. */
const NEXT_ROUND_MS = 1000;

export interface ControllerHost {
  /** Null while there is no board. */
  context(): InputContext | null;
  raiseIntent(intent: Intent): void;
  command(command: Command): void;
  point(cell: Cell | null): void;
  focusMoved(): void;
}

/** Feeds the input state machine, acts on its outputs, and tracks the focused and hovered cells. */
export class Controller implements InputTarget {
  /** The cell that the keys act on. */
  focus: Cell = 0;
  usesKeyboard = false;
  #state = IDLE;
  #mouseAt: Point | null = null;
  #pointed: Cell | null = null;
  #nextAskedAt = -Infinity;
  #isPressForNextRound = false;

  constructor(
    private readonly viewport: Viewport,
    private readonly host: ControllerHost,
  ) {}

  cellAt = (point: Point): Cell | null => this.viewport.camera.cellAt(point);
  longPressMs = (): number => preferences().longPressMs;

  /** The keys act on the one cell that is lit: the ringed one, or else the one under the mouse. */
  keyTarget(): Pick<KeyInput, 'cell' | 'isCellMarked'> {
    const hovered = this.usesKeyboard ? null : this.#hovered;
    const cell = hovered ?? this.keepFocusInView();
    return { cell, isCellMarked: this.usesKeyboard || hovered !== null };
  }

  feed(raw: Input): boolean {
    const context = this.host.context();
    if (!context) return false;
    const input = this.#afterStoppingGlide(raw);
    const next = step(this.#state, input, context);
    if (!next) return false;
    this.#state = next.state;
    this.#follow(input);
    const used = next.outputs.map((output) => this.#carryOut(output));
    this.#point(input);
    this.viewport.redraw();
    // A wheel that has nothing to pan scrolls the page.
    return input.type !== 'wheel' || used.includes(true);
  }

  interaction(aim: number): Interaction {
    const context = this.host.context();
    const finger = this.#state.name === 'touch' && aim > 0 ? this.#state.cell : null;
    return {
      pressed: context ? pressedCells(this.#state, context) : [],
      hovered: finger ?? (this.usesKeyboard ? null : this.#hovered),
      focused: this.usesKeyboard ? this.focus : null,
      working: this.#pointed,
      aim,
    };
  }

  /** Forgets a button or finger that went down on the last round, so that it makes no move. */
  startRound(): void {
    if (!this.#isPressForNextRound) this.#state = IDLE;
    this.#isPressForNextRound = false;
    this.#nextAskedAt = -Infinity;
  }

  /** Starts afresh on a board of another size. */
  reset(): void {
    this.viewport.glide.stop();
    this.focus = centreOf(this.viewport.camera.grid.board);
  }

  moveFocus(cell: Cell): void {
    this.focus = cell;
    this.viewport.glide.stop();
    this.viewport.camera.bringIntoView(cell);
    this.viewport.redraw();
    this.host.focusMoved();
  }

  /** Like `moveFocus`, but a cell that was out of view ends up in the middle. */
  jumpTo(cell: Cell): void {
    const { camera } = this.viewport;
    if (!camera.shows(cell)) camera.centreOn(camera.grid.middleOf(cell));
    this.moveFocus(cell);
  }

  /** A pan takes the focus along, so that a key never plays a cell that can't be seen. */
  keepFocusInView(): Cell {
    const { grid, span } = this.viewport.camera;
    const x = clamp(grid.columnOf(this.focus), span.left, span.right - 1);
    const y = clamp(grid.rowOf(this.focus), span.top, span.bottom - 1);
    this.focus = grid.cellAt(x, y);
    return this.focus;
  }

  get #hovered(): Cell | null {
    return this.#mouseAt && this.cellAt(this.#mouseAt);
  }

  /** A touch that stops a gliding board makes no move. */
  #afterStoppingGlide(input: Input): Input {
    if (input.type !== 'touchDown') return input;
    const { glide } = this.viewport;
    const cell = glide.isCoasting ? null : input.cell;
    glide.stop();
    return { ...input, cell };
  }

  #follow(input: Input): void {
    if (input.type === 'activate' || (input.type === 'key' && input.key !== 'F2')) {
      this.usesKeyboard = true;
      this.focus = input.cell;
    }
    // A mouse that is only nudged doesn't take over from the keyboard.
    const hasMoved = input.type === 'mouse' && input.cell !== null && input.cell !== this.#hovered;
    if (hasMoved) this.usesKeyboard = false;
    if (input.type === 'mouse' || input.type === 'mouseDown') this.#mouseAt = input.at;
    if (input.type === 'lost') this.#mouseAt = null;
    if (input.type === 'mouseDown' || input.type === 'touchDown') {
      this.usesKeyboard = false;
      this.focus = input.cell ?? this.focus;
      this.#isPressForNextRound = performance.now() - this.#nextAskedAt < NEXT_ROUND_MS;
    }
  }

  #point(input: Input): void {
    let cell = this.#pointed;
    if (input.type === 'key' || input.type === 'touchDown') cell = this.focus;
    else if (this.#mouseAt || input.type === 'lost') cell = this.#hovered;
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.host.point(cell);
  }

  /** Says whether it had any effect. */
  #carryOut(output: Output): boolean {
    const { camera, glide } = this.viewport;
    switch (output.type) {
      case 'reveal':
      case 'chord':
      case 'mark':
      case 'ping':
        this.host.raiseIntent(output);
        break;
      case 'next':
        this.#nextAskedAt = performance.now();
        this.host.raiseIntent(output);
        break;
      case 'pan':
        glide.track(output.dx, output.dy, performance.now());
        return camera.pan(output.dx, output.dy) || !camera.showsAll;
      case 'zoom':
        glide.stop();
        camera.zoom(output.factor, output.at);
        break;
      case 'glide':
        if (!prefersReducedMotion()) glide.release(performance.now());
        break;
      case 'focus':
        this.moveFocus(output.cell);
        break;
      case 'vibrate':
        vibrate(VIBRATION_MS);
        break;
      default:
        this.host.command(output.type);
    }
    return true;
  }
}

/** Some browsers can't vibrate, and the others complain if asked before the first tap has ended. */
export function vibrate(milliseconds: number): void {
  if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) {
    navigator.vibrate(milliseconds);
  }
}
