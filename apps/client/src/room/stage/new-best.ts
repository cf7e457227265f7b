import { presetOf } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';

/** Finds out from the player's records whether the round that has just ended is their best. */
export class NewBest {
  #askedAbout: string | null = null;
  #bestReplays: readonly string[] = [];

  /** `changed` is called when the records have come. */
  constructor(private readonly changed: () => void) {}

  isSetBy({ round }: RoomView): boolean {
    return round.replay !== null && this.#bestReplays.includes(round.replay);
  }

  follow(view: RoomView): void {
    const { replay } = view.round;
    if (replay === this.#askedAbout || !mayBeBest(view)) return;
    this.#askedAbout = replay;
    import('./best-replays.ts')
      .then(({ fetchBestReplays }) => fetchBestReplays())
      .then(
        (replays) => {
          this.#bestReplays = replays;
          this.changed();
        },
        // The result is complete without it, and Your games will show the best.
        () => undefined,
      );
  }
}

/** The server decides what counts. This only saves asking after rounds that clearly can't. */
function mayBeBest({ round: { result, settings }, seat }: RoomView): boolean {
  const [first, second] = result?.standings ?? [];
  if (first?.seat !== seat || second || !presetOf(settings)) return false;
  return result?.outcome === 'won' || first.status === 'finished';
}
