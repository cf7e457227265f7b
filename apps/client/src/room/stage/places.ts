import { MODES, type Progress, type Seat } from '@sappers/model';
import type { RoundView } from '@sappers/protocol';

export interface Placed {
  readonly player: Progress;
  /** From 1. Players who stand equal share a place. */
  readonly place: number;
}

/** Everybody, the best first: as the result has them, or as it would if the round ended now. */
export function placesOf({ players, settings, result }: RoundView): Placed[] {
  const final = new Map(result?.standings.map(({ seat, place }) => [seat, place]));
  const minesKnockOut = settings.suddenDeath && !MODES[settings.mode].sharedBoard;
  const gaveUp = ({ status, hits }: Progress): boolean =>
    status === 'out' && !(minesKnockOut && hits > 0);
  const neverPlayed = ({ score, hits }: Progress): boolean => score === 0 && hits === 0;
  const compare = (a: Progress, b: Progress): number => {
    if (result) return (final.get(a.seat) ?? 0) - (final.get(b.seat) ?? 0);
    if (gaveUp(a) || gaveUp(b)) return Number(gaveUp(a)) - Number(gaveUp(b));
    if (a.finishedAt !== b.finishedAt)
      return (a.finishedAt ?? Infinity) - (b.finishedAt ?? Infinity);
    return Number(neverPlayed(a)) - Number(neverPlayed(b)) || b.score - a.score;
  };

  const placed: Placed[] = [];
  for (const player of players.toSorted(compare)) {
    const above = placed.at(-1);
    const isTied = above && compare(above.player, player) === 0;
    placed.push({ player, place: isTied ? above.place : placed.length + 1 });
  }
  return placed;
}

/** `count` players in order: the viewer, the first `leaders`, and those nearest to the viewer. */
export function excerptOf(
  placed: readonly Placed[],
  viewer: Seat | null,
  { count, leaders }: { readonly count: number; readonly leaders: number },
): Placed[] {
  const own = placed.findIndex(({ player }) => player.seat === viewer);
  const distance = (index: number): number => (index < leaders ? 0 : Math.abs(index - own));
  const chosen = [...placed.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, count);
  return placed.filter((_, index) => chosen.includes(index));
}
