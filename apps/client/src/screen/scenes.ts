// Which of its four scenes the screen shows, and the line that heads it.
import type { Match, RoomView } from '@sappers/protocol';
import { secondsUntil } from '../room/modes/panel.ts';
import { endingOf } from '../room/stage/ending.ts';
import type { Moment } from '../room/stage/moment.ts';
import { gameName, modeRules } from '../strings/game.ts';
import {
  justOut,
  match as matchText,
  matchOutcome,
  matchTitle,
  planName,
} from '../strings/match.ts';
import { room } from '../strings/room.ts';
import { screenText as text } from '../strings/screen.ts';
import { playersIn } from './crowd.ts';

export type Scene =
  | { readonly name: 'lobby' | 'round' }
  | { readonly name: 'table' | 'podium'; readonly match: Match };

export function sceneOf({ round: { phase }, match }: RoomView): Scene {
  if (phase !== 'lobby' && phase !== 'ended') return { name: 'round' };
  if (match && !match.ending) return { name: 'table', match };
  // A finished match stays in the view, but a new lobby means that the host has moved on.
  if (phase === 'lobby') return { name: 'lobby' };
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
        title: text.playerCount(playersIn(view).length),
        detail: seconds === null ? about : room.lobby.startsIn(seconds),
      };
    }
    case 'round':
      return roundHeadline(moment);
    case 'table': {
      const { match } = scene;
      const waiting = match.paused ? matchText.between.paused : text.tooFew;
      const { result } = view.round;
      return {
        title:
          (result?.void ? null : justOut(match)) ??
          (result ? endingOf(view, result).title : matchText.between.after(match.played)),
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

function roundHeadline({ view, hold }: Moment): Headline {
  const { round, match } = view;
  if (round.result) {
    const { title, detail, reason } = endingOf(view, round.result);
    return { title, detail: detail || reason };
  }
  const title = match && !match.ending ? matchTitle(match) : gameName(round.settings);
  if (hold && hold.kind !== 'offline') return { title: room.hold[hold.kind].title, detail: title };
  if (round.phase === 'preparing') return { title, detail: room.preparing.title };
  return { title, detail: round.phase === 'countdown' ? modeRules[round.settings.mode] : '' };
}
