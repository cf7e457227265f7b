// Runs in the worker pool.
import { cellCount, Round, type Seat } from '@sappers/model';
import { PACE_STEPS } from '@sappers/protocol';
import { unpackLayout, type StoredReplayHead } from '@sappers/room';
import { parseActions } from '../replays/stored.ts';

export interface PlayedRound {
  readonly head: StoredReplayHead;
  /** Its actions, as JSON lists. */
  readonly lists: readonly string[];
}

/**
 * By player's id, when they had cleared each twentieth of the board. It is that coarse because
 * the exact counts, click by click, would tell the sizes of the board's openings.
 */
export function pacesOf({ head, lists }: PlayedRound): Map<string, number[]> {
  const { settings, layout, cast } = head;
  const round = new Round(settings);
  round.lay(unpackLayout(settings, layout));
  const paces = new Map<Seat, number[]>(cast.map(({ seat }) => [seat, []]));

  for (const list of lists) {
    for (const action of parseActions(list)) {
      round.apply(action);
      if (action.type !== 'move') continue;
      const pace = paces.get(action.seat) ?? [];
      while (pace.length < stepsOf(round, action.seat)) pace.push(round.elapsedAt(action.at));
    }
  }
  return new Map(cast.map(({ seat, id }) => [id, paces.get(seat) ?? []]));
}

/** What the server opened at the start is nobody's progress. */
function stepsOf(round: Round, seat: Seat): number {
  const { settings, state } = round;
  const opening = 'opening' in state ? (state.opening ?? 0) : 0;
  const opened = (round.player(seat)?.score ?? 0) - opening;
  return Math.floor((opened * PACE_STEPS) / (cellCount(settings) - settings.mines - opening));
}
