import type { BoardSize } from '../grid.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import type { Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';

export interface LastWinner {
  readonly seat: Seat;
  readonly movedFirst: boolean;
}

/** All that a room needs to know about a way of playing. */
export interface Mode<State = unknown> {
  /** It has a lobby, a countdown and a ranking, and latecomers watch. */
  readonly competitive: boolean;
  /** One board for all. If not, each side has a copy, and where it points is secret. */
  readonly sharedBoard: boolean;
  /** The first reveal: safe wherever it falls, the same for all, or not safe at all. */
  readonly start: 'free' | 'fixed' | 'none';
  /** Players open the safe cells, so those that logic has proven are no secret. */
  readonly allowsLookAhead: boolean;
  /** Marks are each side's own notes over a shared board, so they stop no flood. */
  readonly marksAreNotes?: boolean;
  readonly minPlayers: number;
  /** In a public room, a player who has hit this many mines watches the rest of the round. */
  readonly publicHitLimit?: number;
  readonly defaultSize: BoardSize;
  /** The nearest mine count that suits the mode. */
  adjustMines?(size: BoardSize): number;
  /** Who plays, in order, of those who wait (longest first). By default, all of them. */
  lineUp?(waiting: readonly Seat[], winner: LastWinner | null): Seat[];
  /** A team's score, from its players'. A mode without this has no teams. */
  teamScore?(scores: readonly number[], state: State): number;
}

/** A mode at work on one round. It keeps nothing but `state` and what is in the context. */
export interface Rules<State> {
  readonly state: State;
  /** The countdown has ended. */
  start?(at: number): void;
  /** Called only for a player who is playing and not frozen. A refusal changes nothing. */
  play(player: Progress, move: Move, at: number): RuleRefusal | null;
  clearFlags?(seat: Seat): void;
  /** Whether the last life has gone. A round that is stopped then is lost. */
  isOutOfLives?(): boolean;
  carryOn?(): RuleRefusal | null;
  deadline?(): number | null;
  /** The mode's own deadline has come. */
  expire?(at: number): void;
  /** A pause has ended. Moves the times in `state` by its length. */
  shift?(ms: number): void;
  /** Asked after every action. Null while the round goes on. */
  endReason(at: number): RuleReason | null;
  /** Whether a player who is out was put out by a mine. All others have given up. */
  isKnockedOut?(player: Progress): boolean;
  /** Negative if `a` did better than `b`, and zero if they share a place. */
  compare(a: Progress, b: Progress): number;
}
