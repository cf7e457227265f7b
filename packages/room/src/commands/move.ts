import {
  cellCount,
  HIT,
  makeBoardText,
  makeCellName,
  type Change,
  type Move,
} from '@sappers/model';
import { because, isTry } from '@sappers/protocol';
import type { RoomState } from '../state.ts';
import type { SeatRecord } from '../stored.ts';
import type { Reason } from './refusals.ts';

/** Moves that change nothing are stored too, so without a limit a replay could grow for ever. */
const BASE_MOVES = 200_000;
/** Beyond those, a round takes one move for each cell, up to this many. */
const MOST_EXTRA_MOVES = 1_000_000;
const MOST_LOGGED_CELLS = 600;

export function play(state: RoomState, sender: SeatRecord, move: Move): Reason | null {
  const { lifecycle, services } = state;
  const { round } = lifecycle;
  const { seat } = sender;
  const mostMoves = BASE_MOVES + Math.min(lifecycle.cellsFor(), MOST_EXTRA_MOVES);
  if (round.moves >= mostMoves)
    return { code: 'too-large', ...because('most-moves', { most: mostMoves }) };
  if (round.awaitsMines(seat, move)) lifecycle.layAround(move.cell);

  const hitsBefore = round.player(seat)?.hits;
  return lifecycle.apply({ type: 'move', at: services.clock.now(), seat, move }, (changes) => {
    services.meter?.moved();
    if (round.player(seat)?.hits !== hitsBefore) afterHit(state, sender, changes);
    if (['debug', 'trace'].includes(services.log.level)) logBoard(state, sender, move);
  });
}

function afterHit(
  { lifecycle, seats, chat }: RoomState,
  player: SeatRecord,
  changes: Change[],
): void {
  const shown = changes.find((change) => change.type === 'cells');
  // A racer's mine is their rivals' secret too. A try's is for later guests to find.
  const isPublic = shown?.audience === 'everyone' && !isTry(lifecycle.header.origin);
  const cell = isPublic ? shown.cells.findLast((_, nth) => shown.faces[nth] === HIT) : undefined;
  const cellName = cell === undefined ? '' : makeCellName(lifecycle.round.settings, cell);
  chat.add('hit', seats.playerOf(player), cellName);

  const hasCompany = seats.peoplePresent().length > 1;
  if (hasCompany && lifecycle.isAtHitLimit(player.id)) lifecycle.withdraw(player.seat);
}

function logBoard({ id, lifecycle, services }: RoomState, { seat }: SeatRecord, move: Move): void {
  const { round } = lifecycle;
  const [seen] = cellCount(round.settings) <= MOST_LOGGED_CELLS ? round.boardsSeenBy(seat) : [];
  if (!seen) return;
  const board = makeBoardText({ ...round.settings, cells: seen.cells });
  services.log.debug({ room: id, seat, move, board }, 'move');
}
