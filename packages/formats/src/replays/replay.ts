import { Round, type Action, type Change, type Layout, type Settings } from '@sappers/model';

/** A round as it was played, whether here or in another program. */
export interface Replay {
  readonly settings: Settings;
  readonly layout: Layout;
  readonly actions: readonly Action[];
}

/** Other programs allow more flags than mines. Our own replays never hold a flag past the cap. */
export const NO_FLAG_CAP = { flagCap: false };

/** The round before its first action. */
export function newRound({ settings, layout }: Replay): Round {
  const round = new Round(settings, undefined, NO_FLAG_CAP);
  round.lay(layout);
  return round;
}

export interface Step {
  /** How many actions have been applied, this one included. */
  readonly step: number;
  readonly action: Action;
  readonly changes: readonly Change[];
  /** The time on the round's clock. */
  readonly timeMs: number;
  /** The same object at every step, which the next step changes. */
  readonly round: Round;
}

export function* playThrough(replay: Replay, round = newRound(replay)): Generator<Step> {
  let step = 0;
  let timeMs = 0;
  for (const action of replay.actions) {
    const changes = round.apply(action);
    timeMs = Math.max(timeMs, round.elapsedAt(action.at));
    yield { step: ++step, action, changes: Array.isArray(changes) ? changes : [], timeMs, round };
  }
}

/** The round after its last action. */
export function finalRound(replay: Replay): Round {
  const round = newRound(replay);
  for (const action of replay.actions) round.apply(action);
  return round;
}
