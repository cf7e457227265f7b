import { challenge, daily, progress, solo } from './alone.ts';
import { bigScreen, knockout, series } from './matches.ts';
import { contest, coop, dialogs, hunt, race } from './rooms.ts';
import { files, home, tutorial } from './site.ts';

export { Tourist, TYPED } from './tourist.ts';

/** A tour of every screen, as pairs of a leg's name and the function that leads a `Tourist` on it. */
export const TOUR = [
  ...[home, tutorial, files],
  ...[coop, dialogs, race, contest, hunt],
  ...[series, knockout, bigScreen],
  ...[solo, progress, challenge, daily],
].map((lead) => [lead.name, lead]);
