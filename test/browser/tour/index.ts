import * as matches from './matches.ts';
import { contest, coop, dialogs, hunt, race } from './rooms.ts';
import * as alone from './alone.ts';
import * as site from './site.ts';

export { Tourist, TYPED } from './tourist.ts';

/** A tour of every screen, as pairs of a leg's name and the function that leads a `Tourist` on it. */
export const TOUR = Object.entries({
  ...site,
  coop,
  dialogs,
  race,
  contest,
  hunt,
  ...matches,
  ...alone,
});
