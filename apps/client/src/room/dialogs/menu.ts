import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { showPreferences } from '../../app/site-page.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { room } from '../../strings/room.ts';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { isDailyTry, isHost, isUnderWay, nameAt, progressAt } from '../people.ts';
import { opens } from '../signals.ts';
import { menuItem, sendAndClose, sendsAndCloses, textField, type Sheet } from './sheet.ts';

export function menuSheet(view: RoomView): Sheet {
  const text = dialogs.menu;
  const isSeated = view.seat !== null;
  const mayResign = isUnderWay(view) && progressAt(view, view.seat)?.status === 'playing';
  const mayStop = isUnderWay(view) && isHost(view) && view.round.players.length > 1;
  const openPreferences = (): void => {
    closeDialog();
    showPreferences();
  };
  const hosting = html`${isDailyTry(view) ? nothing : menuItem('grid', room.changeGame, opens('game'))}
    ${menuItem('crown', text.roomSettings, opens('room'))}
    ${isDailyTry(view) ? nothing : menuItem('bot', room.addBot, opens('bot'))}
    <hr />`;
  const leaving = html`<hr />
    ${mayResign ? menuItem('flag', text.resign, sendsAndCloses({ type: 'resign' })) : nothing}
    ${mayStop ? menuItem('stop', text.stop, sendsAndCloses({ type: 'stop' })) : nothing}
    ${menuItem('leave', text.leave, sendsAndCloses({ type: 'leave' }), 'danger')}`;
  const content = html`<div class="menu">
      ${isHost(view) ? hosting : nothing}
      ${isSeated ? menuItem('pencil', room.side.rename, opens('rename')) : nothing}
      ${menuItem('sliders', site.preferences, openPreferences)}
      <a class="button quiet" href="me" target="_blank">${icon('person')}${site.me}</a>
      <a class="button quiet" href="how-to-play" target="_blank"
        >${icon('help')}${site.howToPlay}</a
      >
      ${isSeated ? leaving : nothing}
    </div>
    <p class="soft">${text.retention(view.limits.retentionDays)}</p>`;
  return { title: room.menu, content };
}

export function renameSheet(view: RoomView): Sheet {
  const save = withSubmitted((field) => sendAndClose(field, { type: 'rename', name: field.value }));
  const content = html`<form class="joined" @submit=${save}>
    ${textField(dialogs.rename.label, nameAt(view, view.seat), view.limits.nameLength, true)}
    <button class="button primary">${dialogs.save}</button>
  </form>`;
  return { title: dialogs.rename.title, content };
}
