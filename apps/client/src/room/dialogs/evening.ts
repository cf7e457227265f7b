import { MODES } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { evening as text } from '../../strings/evening.ts';
import { whenLoaded } from '../../ui/fetched.ts';
import { isHost, isUnderWay, matchUnderWay, memberAt } from '../people.ts';
import { opens } from '../signals.ts';
import { menuItem, sendsAndCloses, type Sheet } from './sheet.ts';

/** The menu's items for teams, a match and sitting out, as far as they apply. */
export function eveningItems(view: RoomView): unknown {
  const me = memberAt(view, view.seat);
  const paused = matchUnderWay(view)?.paused;
  const isHosting = isHost(view) && paused !== undefined;
  const maySitOut = MODES[view.round.settings.mode].competitive && view.members.length > 1;
  const items = [
    view.room.teams !== undefined && menuItem('people', text.teams, opens('teams')),
    view.room.match !== undefined && menuItem('trophy', text.past, opens('matches')),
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
        'eye',
        me.sittingOut ? text.sitIn : text.sitOut,
        sendsAndCloses(
          { type: 'sitOut', sittingOut: !me.sittingOut },
          !me.sittingOut && isUnderWay(view) ? text.sitsOutLater : undefined,
        ),
      ),
  ].filter(Boolean);
  return items.length > 0 ? [...items, html`<hr />`] : nothing;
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
