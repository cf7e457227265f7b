import { cellAt, centreOf, columnOf, rowOf, type Cell } from '@sappers/model';
import { preferences } from '../preferences/preferences.ts';
import { clamp, isInSpan, type Point } from './camera.ts';
import type { InputTarget } from './input/listeners.ts';
import { pressedCells, step } from './input/machine.ts';
import { IDLE } from './input/types.ts';
import type { Command, Input, InputContext, Intent, Output } from './input/types.ts';
import type { Interaction } from './paint/overlays.ts';
import { prefersReducedMotion, type Viewport } from './viewport.ts';

const VIBRATION_MS = 25;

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

  constructor(
    private readonly viewport: Viewport,
    private readonly host: ControllerHost,
  ) {}

  cellAt = (point: Point): Cell | null => this.viewport.camera.cellAt(point);
  focusedCell = (): Cell => this.keepFocusInView();
  longPressMs = (): number => preferences().longPressMs;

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
      hovered: finger ?? this.#hovered,
      focused: this.usesKeyboard ? this.focus : null,
      aim,
    };
  }

  /** Forgets any button or finger that is down, so that releasing it makes no move. */
  cancelPress(): void {
    this.#state = IDLE;
  }

  /** Starts afresh on a board of another size. */
  reset(): void {
    this.viewport.glide.stop();
    this.focus = centreOf(this.viewport.camera.grid);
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
    const { grid } = camera;
    if (!isInSpan(camera.span, grid, cell)) {
      camera.centreOn({ x: columnOf(grid, cell) + 0.5, y: rowOf(grid, cell) + 0.5 });
    }
    this.moveFocus(cell);
  }

  /** A pan takes the focus along, so that a key never plays a cell that can't be seen. */
  keepFocusInView(): Cell {
    const { grid, span } = this.viewport.camera;
    const x = clamp(columnOf(grid, this.focus), span.left, span.right - 1);
    const y = clamp(rowOf(grid, this.focus), span.top, span.bottom - 1);
    this.focus = cellAt(grid, x, y);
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
    if (input.type === 'key') this.usesKeyboard = true;
    if (input.type === 'mouse' || input.type === 'mouseDown') this.#mouseAt = input.at;
    if (input.type === 'lost') this.#mouseAt = null;
    if (input.type === 'mouseDown' || input.type === 'touchDown' || input.type === 'activate') {
      this.usesKeyboard = false;
      this.focus = input.cell ?? this.focus;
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
      case 'next':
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
