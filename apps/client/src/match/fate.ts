import type { Entrant, Match } from '@sappers/protocol';

/** `just-out` is for those whom the last round put out of a knockout that goes on. */
export type Fate = 'winner' | 'left' | 'through' | 'just-out' | 'out';

/** What has become of an entrant, where their place doesn't say it all. */
export function fateOf(
  { format, played, ending }: Match,
  { won, outIn, left }: Entrant,
): Fate | null {
  if (won) return 'winner';
  if (format === 'knockout' && outIn !== null)
    return outIn === played && !ending ? 'just-out' : 'out';
  if (left) return 'left';
  return format === 'knockout' && played > 0 && !ending ? 'through' : null;
}

export const hasWinner = ({ entrants }: Match): boolean => entrants.some(({ won }) => won);
