import { presetOf } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { fetchProfile } from '@sappers/sdk';
import { playerToken } from '../../app/identity.ts';
import { BASE } from '../../app/router.ts';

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
    fetchProfile(BASE, playerToken()).then(
      ({ bests }) => {
        this.#bestReplays = bests.map(({ record }) => record.replay);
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
