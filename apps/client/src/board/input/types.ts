import type { Cell, FaceOf, Mark } from '@sappers/model';
import type { Point } from '../camera.ts';
import type { ScreenGrid } from '../screen-grid.ts';

/** What the player wants of the game. */
export type Intent =
  | { readonly type: 'reveal' | 'chord' | 'ping'; readonly cell: Cell }
  | { readonly type: 'mark'; readonly cell: Cell; readonly mark: Mark }
  | { readonly type: 'next' };

export type Command =
  | 'readNeighbours'
  | 'readScore'
  | 'goToEdge'
  | 'goToPing'
  | 'zoomIn'
  | 'zoomOut'
  | 'overview'
  | 'hint'
  | 'listKeys';

export type Output =
  | Intent
  | { readonly type: 'pan'; readonly dx: number; readonly dy: number }
  | { readonly type: 'zoom'; readonly factor: number; readonly at: Point }
  | { readonly type: 'focus'; readonly cell: Cell }
  /** `glide`: a drag was let go, and the board may coast. */
  | { readonly type: 'vibrate' | 'glide' | Command };

export interface MouseInput {
  /** Only the first button comes as `mouseDown`. Every later change or move is a `mouse`. */
  readonly type: 'mouseDown' | 'mouse';
  /** As in `MouseEvent.buttons`. */
  readonly buttons: number;
  readonly at: Point;
  readonly cell: Cell | null;
  readonly modifier: 'shift' | 'alt' | 'ctrl' | null;
}

export interface Finger {
  readonly id: number;
  readonly at: Point;
}

export type TouchInput =
  | ({ readonly type: 'touchDown'; readonly cell: Cell | null } & Finger)
  | ({ readonly type: 'touchMove' | 'touchUp' } & Finger)
  /** The long-press time has passed since the last `touchDown`. */
  | { readonly type: 'hold' };

export interface KeyInput {
  readonly type: 'key';
  readonly key: string;
  readonly shift: boolean;
  readonly repeat: boolean;
  /** The cell with the keyboard's focus, or under the mouse if that was used last. */
  readonly cell: Cell;
  /** Whether the player can see which cell that is. */
  readonly isCellMarked: boolean;
}

export type Input =
  | MouseInput
  | TouchInput
  | KeyInput
  | {
      readonly type: 'wheel';
      readonly dx: number;
      readonly dy: number;
      readonly ctrl: boolean;
      readonly at: Point;
    }
  /** Assistive technology clicked a cell. */
  | { readonly type: 'activate'; readonly cell: Cell }
  /** Focus or the pointer was lost. */
  | { readonly type: 'lost' };

export type InputState =
  | { readonly name: 'idle' }
  /** A mouse button is down, and letting it go will do `release`. */
  | {
      readonly name: 'mouse';
      readonly release: 'reveal' | 'chord' | 'nothing';
      readonly buttons: number;
      readonly cell: Cell | null;
    }
  /** The mouse drags a board that can't be played. `early` is the press, until the mouse moves. */
  | { readonly name: 'mouseDrag'; readonly at: Point; readonly early: MouseInput | null }
  /** One finger is down and has stayed put. `cell` is null if lifting it will make no move. */
  | {
      readonly name: 'touch';
      readonly finger: Finger;
      readonly cell: Cell | null;
      /** It has rested for a long press, which digs once it lifts. */
      readonly willDig?: boolean;
    }
  | { readonly name: 'touchDrag'; readonly fingers: readonly Finger[] };

export const IDLE: InputState = { name: 'idle' };

export type Tool = 'dig' | 'flag' | 'ping';

/** The board and the settings that decide what an input does. */
export interface InputContext {
  readonly grid: ScreenGrid;
  /** The cell that is marked as the place to start. */
  readonly start: Cell | null;
  readonly faceOf: FaceOf;
  /** Whether a reveal of this cell is on its way to the server. */
  readonly isAwaited: (cell: Cell) => boolean;
  /** In CSS pixels. */
  readonly cellSize: number;
  readonly tool: Tool;
  readonly disabled: boolean;
  readonly allowMarks: boolean;
  readonly allowPings: boolean;
  readonly chordOnClick: boolean;
  readonly flagOnNumber: boolean;
  readonly questionMarks: boolean;
  readonly swapButtons: boolean;
}

export interface Step {
  readonly state: InputState;
  readonly outputs: readonly Output[];
}
