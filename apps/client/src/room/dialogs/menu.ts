import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { isStreaming, setStreaming } from '../../app/router.ts';
import { showPreferences } from '../../app/site-page.ts';
import { remember } from '../../app/storage.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { peopleText } from '../../strings/people.ts';
import { room } from '../../strings/room.ts';
import { screenText } from '../../strings/screen.ts';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { toggle, withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { nameAt } from '../people.ts';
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
import { menuItem, sendAndClose, sendsAndCloses, textField, type Sheet } from './sheet.ts';

export function menuSheet(view: RoomView): Sheet {
  const text = dialogs.menu;
  const isSeated = view.seat !== null;
  const openPreferences = (): void => {
    closeDialog();
    showPreferences();
  };
  const hosting = html`${menuItem('grid', room.changeGame, opens('game'))}
    ${maySetRoom(view) ? menuItem('crown', text.roomSettings, opens('room')) : nothing}
    ${mayAddBot(view) ? menuItem('bot', room.addBot, opens('bot')) : nothing}
    <hr />`;
  const leaving = html`<hr />
    ${mayResign(view) ? menuItem('flag', text.resign, sendsAndCloses({ type: 'resign' })) : nothing}
    ${mayStop(view) ? menuItem('stop', text.stop, sendsAndCloses({ type: 'stop' })) : nothing}
    ${menuItem('leave', text.leave, sendsAndCloses({ type: 'leave' }), 'danger')}`;
  const content = html`<div class="menu">
      ${mayChangeGame(view) ? hosting : nothing} ${eveningItems(view)}
      ${mayRename(view) ? menuItem('pencil', peopleText.rename, opens('rename')) : nothing}
      ${isTryRoom(view) ? nothing : menuItem('eye', screenText.title, opens('screen'))}
      ${menuItem('sliders', site.preferences, openPreferences)}
      <a class="button quiet" href="me" target="_blank">${icon('person')}${site.me}</a>
      <a class="button quiet" href="how-to-play" target="_blank"
        >${icon('help')}${site.howToPlay}</a
      >
      ${isSeated ? leaving : nothing}
    </div>
    ${isSeated ? toggle(site.streamer, isStreaming(), setStreaming) : nothing}
    <p class="soft">${text.retention(view.limits.retentionDays)}</p>`;
  return { title: room.menu, content };
}

export function renameSheet(view: RoomView): Sheet {
  const save = withSubmitted((field) => {
    remember('named', 'yes');
    // The field may show a generated name in this player's language, which is not theirs to keep.
    if (field.value.trim() === nameAt(view, view.seat)) closeDialog();
    else void sendAndClose(field, { type: 'rename', name: field.value });
  });
  const content = html`<form class="joined" @submit=${save}>
    ${textField(dialogs.rename.label, nameAt(view, view.seat), view.limits.nameLength, true)}
    <button class="button primary">${site.save}</button>
  </form>`;
  return { title: dialogs.rename.title, content };
}
