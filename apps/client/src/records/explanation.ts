// Why a round ended and whom it counts for, in the same words wherever a result is shown.
import { MODES, type ModeName, type Result, type Seat, type Standing } from '@sappers/model';
import { results as text } from '../strings/results.ts';

type NameOf = (seat: Seat) => string;

/** Those in first place. A void round has none, and whoever gave up is never among them. */
export function firstsOf(result: Result): Standing[] {
  return result.void ? [] : result.standings.filter(({ place, gaveUp }) => place === 1 && !gaveUp);
}

/** One sentence. It is empty for a round that was stored without its reason and ran to its end. */
export function reasonOf(
  { reason, outcome, standings }: Result,
  mode: ModeName,
  nameOf: NameOf,
): string {
  const quitters = standings.filter(({ gaveUp, removed }) => gaveUp && !removed);
  const names = quitters.map(({ seat }) => nameOf(seat));
  const isRanked = MODES[mode].competitive && standings.length > 1;
  switch (reason) {
    case 'mines':
      return mode === 'race' ? text.knockedOut : text.reasons.mines;
    case 'gave-up':
      if (standings.length === 1) return text.reasons['gave-up'];
      return isRanked && names.length > 0 && names.length < standings.length
        ? text.gaveUp(names)
        : text.allGaveUp;
    case 'forfeit':
      return text.forfeit(names);
    case undefined:
      return outcome === 'stopped' ? text.early : '';
    default:
      // A later server may have more reasons.
      return reason in text.reasons ? text.reasons[reason] : '';
  }
}

/** The sentence that names those who share first place, if several do. */
export function tieOf(result: Result, mode: ModeName, nameOf: NameOf): string {
  const firsts = MODES[mode].competitive ? firstsOf(result) : [];
  return firsts.length > 1 ? text.tied(firsts.map(({ seat }) => nameOf(seat))) : '';
}

/** All that there is to say of how a round ended, beyond its figures. */
export function explanationOf(result: Result, mode: ModeName, nameOf: NameOf): string {
  const hasFinisher = result.standings.some(({ status }) => status === 'finished');
  const hasTime = mode === 'race' ? hasFinisher : result.outcome === 'won';
  const sentences = [
    reasonOf(result, mode, nameOf),
    result.void && text.void,
    result.carriedOn && text.carriedOn,
    tieOf(result, mode, nameOf),
    result.paused && !result.void && hasTime && text.paused,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** A word for a player who didn't stay to the end of a competitive round. */
export function exitOf({ removed, gaveUp }: Standing): string | null {
  if (removed) return text.tags.removed;
  return gaveUp ? text.tags.gaveUp : null;
}
