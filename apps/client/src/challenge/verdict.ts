// How a finished try is put in words.
import type { Settings } from '@sappers/model';
import type { Challenge, NamedTry, Try } from '@sappers/protocol';
import { percent } from '../language/formats.ts';
import { shownName } from '../language/from-server.ts';
import { shareOpened } from '../records/share-opened.ts';
import { challengeText } from '../strings/challenge.ts';
import { exactTime } from '../strings/game.ts';

const text = challengeText.verdict;

const shareOf = (settings: Settings, { score }: Try): string =>
  percent(shareOpened(settings, score));

/** Its time, or how far it got. */
export const resultOf = (settings: Settings, played: Try): string =>
  played.cleared ? exactTime(played.timeMs) : shareOf(settings, played);

const hasTime = ({ cleared, paused }: Try): boolean => cleared && !paused;

export const outcomeOf = (settings: Settings, own: Try): string =>
  own.cleared ? text.cleared(exactTime(own.timeMs)) : text.missed(shareOf(settings, own));

/** The viewer against whoever sent the link, if both have a time. Otherwise their own outcome. */
export function headlineOf({ settings, challenger, table }: Challenge, own: NamedTry): string {
  const rival = table?.find(({ player }) => player === challenger?.player && player !== own.player);
  if (!rival || !hasTime(rival) || !hasTime(own)) return outcomeOf(settings, own);
  // By the hundredths that the table shows, so that the gap is their difference.
  const gap = 10 * (Math.floor(own.timeMs / 10) - Math.floor(rival.timeMs / 10));
  const name = shownName(rival.name);
  if (gap === 0) return text.level(name);
  return gap < 0 ? text.beat(name, exactTime(-gap)) : text.behind(name, exactTime(gap));
}

export function standingOf({ tries }: Challenge, own: Try): string {
  if (own.cleared && own.paused) return text.paused;
  if (tries <= 1) return text.alone;
  if (own.cleared && own.onDevice) return text.onDevice;
  return own.place === null ? '' : text.place(own.place, tries);
}
