import {
  cellCount,
  Round,
  type Action,
  type Change,
  type OwnedCells,
  type RuleRefusal,
  type Seat,
} from '@sappers/model';
import { unpackCells, type PackedBoard, type RoundSnapshot } from '@sappers/protocol';
import { packBoard, packLayout, unpackLayout, type PackedLayout } from './pack.ts';
import type { RoundHeader, SavedGame } from './stored.ts';

const BASE_MOVES = 200_000;
const MOST_EXTRA_MOVES = 1_000_000;

/** A round as its room holds it: the game, and what of it is yet to be stored or told. */
export class RoomRound {
  /** While the board is being made: how far that has come. */
  prepared = 0;
  /** Accepted since the last checkpoint. */
  actions: Action[] = [];
  /** Not yet told to the viewers. */
  changes: Change[] = [];
  readonly #packedBoards = new Map<OwnedCells, PackedBoard>();
  #packedLayout: PackedLayout | null = null;

  constructor(
    readonly header: RoundHeader,
    readonly game: Round,
  ) {}

  static restore(header: RoundHeader, saved: SavedGame, actions: Action[]): RoomRound {
    const { settings } = saved.facts;
    const game = Round.restore({
      facts: saved.facts,
      layout: saved.layout && unpackLayout(settings, saved.layout),
      boards: saved.boards.map((board) => unpackCells(settings, board)),
    });
    for (const action of actions) game.apply(action);
    const round = new RoomRound(header, game);
    round.actions = actions;
    round.#packedLayout = saved.layout;
    return round;
  }

  save(): SavedGame {
    return {
      facts: this.game.facts(),
      layout: this.packedLayout,
      boards: this.game.boards.map((board) => this.#packed(board)),
    };
  }

  get phase(): RoundSnapshot['phase'] {
    return this.header.waiting ? 'preparing' : this.game.phase;
  }

  /** Whether the clock is running. */
  get isLive(): boolean {
    return this.phase === 'running' && this.game.startedAt !== null;
  }

  get packedLayout(): PackedLayout | null {
    const { layout } = this.game;
    return (this.#packedLayout ??= layout && packLayout(layout));
  }

  /** The cells that the round needs in memory, if it has these players. */
  cellsFor(players = this.header.waiting?.length ?? this.header.cast.length): number {
    const boards = this.game.mode.sharedBoard ? 1 : Math.max(players, 1);
    return boards * cellCount(this.game.settings);
  }

  /** Moves that change nothing are stored too, so without a limit a replay could grow for ever. */
  get mostMoves(): number {
    return BASE_MOVES + Math.min(this.cellsFor(), MOST_EXTRA_MOVES);
  }

  apply(action: Action): Change[] | RuleRefusal {
    const changes = this.game.apply(action);
    if (typeof changes === 'string') return changes;
    this.actions.push(action);
    this.changes.push(...changes);
    if (changes.some(({ type }) => type === 'cells' || type === 'phase'))
      this.#packedBoards.clear();
    return changes;
  }

  /** Built up from what this viewer may see. `viewer` is null for a watcher. */
  snapshotFor(viewer: Seat | null): RoundSnapshot {
    const { game, header } = this;
    return {
      id: header.id,
      settings: game.settings,
      minesAsked: header.minesAsked,
      origin: header.origin,
      phase: this.phase,
      prepared: this.prepared,
      start: game.start,
      startedAt: game.startedAt,
      state: game.state,
      players: game.players.sort((a, b) => a.seat - b.seat),
      boards: game.boardsSeenBy(viewer).map((board) => this.#packed(board)),
      result: game.result,
      replay: game.result && header.replayId,
    };
  }

  /** Packing a large board is slow, so it is done once for all who ask before the next change. */
  #packed(board: OwnedCells): PackedBoard {
    const packed = this.#packedBoards.get(board) ?? packBoard(board);
    if (this.game.boards.includes(board)) this.#packedBoards.set(board, packed);
    return packed;
  }
}
