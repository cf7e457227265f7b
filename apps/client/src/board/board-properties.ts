import { NOBODY, type Cell, type Face, type Seat, type Team } from '@sappers/model';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { colouredSeats, type Ownership } from './ownership.ts';
import type { BoardView, Highlight, Scene } from './scene.ts';

/**
 * `plain` has no toolbar, no F2 and no sound. `watched` is plain, and shows the whole board even
 * if its cells are too small to play. `thumbnail` is a still picture, and `display` a moving one
 * that fills its box, with no rulers.
 */
export type Variant = 'full' | 'plain' | 'watched' | 'thumbnail' | 'display';

const data = property({ attribute: false });

/** What `<sappers-board>` is told. After changing a map or a set in place, call `requestUpdate`. */
export class BoardProperties extends LitElement {
  /** Another board of the same size keeps the camera. */
  @data board: BoardView | null = null;
  /** When this changes, what is left of the last round is dropped, such as a press still held. */
  @data round = 0;
  /** Marks that the server hasn't answered yet, drawn over shut cells. */
  @data pendingMarks: ReadonlyMap<Cell, Face> = new Map();
  /** Cells that the player has opened, and whose numbers are known before the server's answer. */
  @data pendingNumbers: ReadonlyMap<Cell, Face> = new Map();
  /** Cells that stay pressed until the server answers. */
  @data pendingReveals: ReadonlySet<Cell> = new Set();
  /** The cell that is marked as the place to start. */
  @data start: Cell | null = null;
  /** A cell that is brought into view whenever this changes. */
  @data follow: Cell | null = null;
  /** The board is cleared, so its mines are shown as flags. */
  @data won = false;
  /** The player's zoom and place in a round are remembered under this name, unless it is empty. */
  @data placeKey = '';

  /** No moves can be made. The board can still be panned, read and pinged. */
  @property({ type: Boolean }) disabled = false;
  /** Whether there are marks and chords. */
  @data allowMarks = true;
  @data allowPings = false;
  /** Above 0, previews a bomb of this reach. A click still raises `reveal`. */
  @data aim = 0;

  @data seat: Seat = NOBODY;
  @data nameOf: (seat: Seat) => string = () => '';
  @property() ownership: Ownership = 'none';
  /** The round's players, best first. */
  @data ranking: readonly Seat[] = [];
  /** Where teams play, opened cells are drawn in their team's colour. */
  @data teams: ReadonlyMap<Seat, Team> = new Map();
  @data cursors: ReadonlyMap<Seat, Cell> = new Map();

  @data highlights: ReadonlyMap<Cell, Highlight> = new Map();
  /** Each cell's chance of a mine, from 0 to 1. Anything else shows nothing. */
  @data probabilities: ArrayLike<number> | null = null;

  /** What the S key reads out. Without it, the key reads the mine counter. */
  @data scoreText = '';
  /** The board's name for screen readers, if it has one of its own. */
  @property() label = '';
  @property() variant: Variant = 'full';

  protected get scene(): Scene | null {
    const { board, pendingMarks, pendingNumbers, pendingReveals, seat, nameOf, ownership } = this;
    const { start, won, teams, cursors, highlights, probabilities } = this;
    const coloured =
      ownership === 'cells' && teams.size === 0 ? colouredSeats(this.ranking, seat) : null;
    const pending = { pendingMarks, pendingNumbers, pendingReveals };
    const shown = { start, won, cursors, highlights, probabilities };
    return board && { board, seat, nameOf, ownership, coloured, teams, ...pending, ...shown };
  }
}
