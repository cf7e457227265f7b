import { MODES } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html } from 'lit';
import { evening as text } from '../../strings/evening.ts';
import { whenLoaded } from '../../ui/fetched.ts';
import { isHost, isUnderWay, matchUnderWay, memberAt } from '../people.ts';
import { opens } from '../signals.ts';
import { menuItem, sendsAndCloses, type Sheet } from './sheet.ts';

/** The menu's items for teams, a match and sitting out, with `false` for each that doesn't apply. */
export function eveningItems(view: RoomView): unknown[] {
  const me = memberAt(view, view.seat);
  const match = matchUnderWay(view);
  const paused = match?.paused;
  const isHosting = isHost(view) && match !== null;
  const maySitOut = MODES[view.round.settings.mode].competitive && view.members.length > 1;
  // A lobby and a match's table lead to the teams themselves.
  const mayRegroup = view.room.teams !== undefined && view.round.result !== null && !match;
  return [
    mayRegroup && menuItem('people', text.teams, opens('teams')),
    isHosting &&
      menuItem(
        paused ? 'play' : 'pause',
        paused ? text.resume : text.pause,
        sendsAndCloses(
          { type: 'pauseMatch', paused: !paused },
          !paused && isUnderWay(view) ? text.pausesLater : undefined,
        ),
      ),
    isHosting && menuItem('stop', text.end, sendsAndCloses({ type: 'endMatch' })),
    me !== undefined &&
      (maySitOut || me.sittingOut === true) &&
      menuItem(
        'clock',
        me.sittingOut ? text.sitIn : text.sitOut,
        sendsAndCloses(
          { type: 'sitOut', sittingOut: !me.sittingOut },
          !me.sittingOut && isUnderWay(view) ? text.sitsOutLater : undefined,
        ),
      ),
  ];
}

/** A room with teams has loaded this element already. */
export function teamsSheet(view: RoomView): Sheet {
  return { title: text.teams, content: html`<sappers-teams .view=${view}></sappers-teams>` };
}

export function matchesSheet(view: RoomView): Sheet {
  whenLoaded(import('../evening/past-matches.ts'), () => undefined);
  const content = html`<sappers-past-matches .view=${view}></sappers-past-matches>`;
  return { title: text.past, content };
}
