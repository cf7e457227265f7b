import type { RoomView } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { showPreferences } from '../../app/site-page.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { peopleText } from '../../strings/people.ts';
import { room } from '../../strings/room.ts';
import { screenText } from '../../strings/screen.ts';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { isCompeting } from '../people.ts';
import {
  isTryRoom,
  mayAddBot,
  mayChangeGame,
  mayRename,
  mayResign,
  maySetRoom,
  mayStop,
} from '../permissions.ts';
import { opens } from '../signals.ts';
import { eveningItems } from './evening.ts';
import { menuItem, sendsAndCloses, type Sheet } from './sheet.ts';

const text = dialogs.menu;

/** From the most pressing to the least: what is being played, the room, oneself, and leaving. */
export function menuSheet(view: RoomView): Sheet {
  const leave = menuItem('leave', text.leave, sendsAndCloses({ type: 'leave' }), 'danger');
  const groups = [playItems(view), roomItems(view), ownItems(view), [view.seat !== null && leave]]
    .map((items) => items.filter(Boolean))
    .filter((items) => items.length > 0);
  return { title: room.menu, content: html`<div class="menu">${join(groups, html`<hr />`)}</div>` };
}

function playItems(view: RoomView): unknown[] {
  return [
    mayResign(view) && menuItem('flag', text.resign, sendsAndCloses({ type: 'resign' })),
    mayStop(view) && menuItem('stop', text.stop, sendsAndCloses({ type: 'stop' })),
    ...eveningItems(view),
  ];
}

function roomItems(view: RoomView): unknown[] {
  return [
    mayChangeGame(view) && menuItem('grid', room.changeGame, opens('game')),
    maySetRoom(view) && menuItem('crown', text.roomSettings, opens('room')),
    mayAddBot(view) && !isCompeting(view) && menuItem('bot', room.addBot, opens('bot')),
    !isTryRoom(view) && menuItem('eye', screenText.title, opens('screen')),
  ];
}

function ownItems(view: RoomView): unknown[] {
  const openPreferences = (): void => {
    closeDialog();
    showPreferences();
  };
  const link = (shape: IconName, label: string, path: string): TemplateResult =>
    html`<a class="button quiet" href=${path} target="_blank">${icon(shape)}${label}</a>`;
  return [
    mayRename(view) && menuItem('pencil', peopleText.rename, opens('rename')),
    menuItem('sliders', site.preferences, openPreferences),
    link('person', site.me, 'me'),
    link('help', site.howToPlay, 'how-to-play'),
  ];
}
