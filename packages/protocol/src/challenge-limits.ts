import { cellCount, MODES, type Result, type Settings } from '@sappers/model';

const MOST_CHALLENGE_CELLS = 10_000;
/** How far back a daily board can be played. */
export const MOST_DAYS_BACK = 365;

/** Why a finished round can't become a challenge, or null if it can. */
export function challengeObstacle(settings: Settings, result: Result): string | null {
  const { competitive, sharedBoard } = MODES[settings.mode];
  const hadOwnBoards = sharedBoard ? !competitive && result.standings.length === 1 : !result.teams;
  if (!hadOwnBoards)
    return 'Only co-op played alone, or a race without teams, can become a challenge.';
  if (result.void) return 'A void round cannot become a challenge.';
  // Friends would have to beat its time with fewer lives.
  if (result.carriedOn) return 'A round that was carried on cannot become a challenge.';
  if (cellCount(settings) <= MOST_CHALLENGE_CELLS) return null;
  return `A challenge can have ${MOST_CHALLENGE_CELLS} cells at most.`;
}
