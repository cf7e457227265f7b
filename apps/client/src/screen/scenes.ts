// Which of its four scenes the screen shows, and the line that heads it.
import type { Match, RoomView } from '@sappers/protocol';
import { secondsUntil } from '../room/modes/panel.ts';
import { isBetweenRounds, isOutOfLives, willing } from '../room/people.ts';
import { endingOf } from '../room/stage/ending.ts';
import type { Moment } from '../room/stage/moment.ts';
import { gameName, modeRules } from '../strings/game.ts';
import { longBoardText } from '../strings/long-board.ts';
import {
  entrantName,
  justOut,
  match as matchText,
  matchOutcome,
  matchTitle,
  planName,
} from '../strings/match.ts';
import { resultText } from '../strings/result-card.ts';
import { room } from '../strings/room.ts';
import { screenText as text } from '../strings/screen.ts';

const MOST_NAMES_IN_HEADLINE = 2;

export type Scene =
  | { readonly name: 'lobby' | 'round' }
  | { readonly name: 'table' | 'podium'; readonly match: Match };

export function sceneOf(view: RoomView): Scene {
  const { round, match } = view;
  if (!isBetweenRounds(view)) return { name: 'round' };
  if (match && !match.ending) return { name: 'table', match };
  // A finished match stays in the view, but a new lobby means that the host has moved on.
  if (round.phase === 'lobby') return { name: 'lobby' };
  return match ? { name: 'podium', match } : { name: 'round' };
}

export interface Headline {
  readonly title: string;
  readonly detail: string;
}

export function headlineOf(scene: Scene, moment: Moment): Headline {
  const { view, now } = moment;
  const { startsAt } = view.lobby;
  const seconds = startsAt === null ? null : secondsUntil(startsAt, now);
  switch (scene.name) {
    case 'lobby': {
      const { mode } = view.round.settings;
      const about = view.room.match ? planName(view.room.match) : modeRules[mode];
      return {
        title: text.playerCount(willing(view).length),
        detail: seconds === null ? about : room.lobby.startsIn(seconds),
      };
    }
    case 'round':
      return roundHeadline(moment);
    case 'table': {
      const { match } = scene;
      const waiting = match.paused ? matchText.between.paused : text.tooFew;
      return {
        title: lastRoundOf(view, match),
        detail: seconds === null ? waiting : text.nextIn(matchTitle(match), seconds),
      };
    }
    case 'podium': {
      const { match } = scene;
      return {
        title: matchOutcome(match),
        detail: matchText.endings[match.ending?.reason ?? 'decided'],
      };
    }
  }
}

/** What the last round did: whom it put out, or else who won it. */
function lastRoundOf({ round }: RoomView, match: Match): string {
  if (round.result?.void) return resultText.void;
  const { entrants, played } = match;
  const out = entrants.filter(({ outIn }) => outIn === played).length;
  // The table names them, where a headline has no room to.
  if (out > MOST_NAMES_IN_HEADLINE) return text.manyOut(out);
  const [winner, other] = entrants.filter(({ places }) => places[played - 1] === 1);
  const won = winner && !other ? text.winsRound(entrantName(winner), played) : null;
  return justOut(match) ?? won ?? matchText.between.after(played);
}

function roundHeadline({ view, hold }: Moment): Headline {
  const { round, match } = view;
  if (round.result) {
    const { title, detail, reason } = endingOf(view, round.result);
    return { title, detail: detail || reason };
  }
  if (isOutOfLives(view))
    return { title: resultText.lost, detail: longBoardText.outOfLives.watcher };
  const title = match && !match.ending ? matchTitle(match) : gameName(round.settings);
  if (hold && hold.kind !== 'offline') return { title: room.hold[hold.kind].title, detail: title };
  if (round.phase === 'preparing') return { title, detail: room.preparing.title };
  return { title, detail: round.phase === 'countdown' ? modeRules[round.settings.mode] : '' };
}
