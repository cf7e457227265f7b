import { MODES, type Seat } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { dialogs } from '../../strings/dialogs.ts';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/icons.ts';
import { memberAt, nameAt, progressAt } from '../people.ts';
import { raise, raises, request } from '../signals.ts';
import { menuItem, sendsAndCloses, type Sheet } from './sheet.ts';

const text = dialogs.member;

/** What the host can do about one player. */
export function memberSheet(view: RoomView, seat: Seat): Sheet {
  const member = memberAt(view, seat);
  const title = nameAt(view, seat);
  if (!member) return { title, content: html`<p>${text.gone}</p>` };

  const { phase, settings } = view.round;
  const { bot, muted } = member;
  const sharesFlags =
    !MODES[settings.mode].competitive && phase === 'running' && progressAt(view, seat);
  const mute = sendsAndCloses({ type: 'mute', seat, muted: !muted });
  const removal = bot
    ? menuItem('leave', text.dismiss, sendsAndCloses({ type: 'remove', seat }), 'danger')
    : menuItem('leave', text.remove, raises('room-dialog', { name: 'remove', seat }), 'danger');
  const content = html`<div class="menu">
    ${bot ? nothing : menuItem('crown', text.handOver, sendsAndCloses({ type: 'handOver', seat }))}
    ${bot || !view.limits.chat ? nothing : menuItem('chat', muted ? text.unmute : text.mute, mute)}
    ${sharesFlags ? menuItem('flag', text.clearFlags, sendsAndCloses({ type: 'clearFlags', seat })) : nothing}
    ${seat === view.room.owner ? nothing : removal}
  </div>`;
  return { title, content };
}

export function removeSheet(view: RoomView, seat: Seat): Sheet {
  const remove = async ({ target }: Event): Promise<void> => {
    const answer = await request(target, { type: 'remove', seat });
    if (answer.ok) raise(target, 'room-dialog', { name: 'removed' });
  };
  const content = html`<p>${text.confirm(nameAt(view, seat))}</p>
    <div class="row choices">
      <button class="button" @click=${closeDialog}>${site.cancel}</button>
      <button class="button primary" @click=${remove}>${text.confirmed}</button>
    </div>`;
  return { title: text.remove, content };
}

export function removedSheet(): Sheet {
  const { removed, room } = dialogs;
  const content = html`<p>${removed.text}</p>
    <div class="row choices">
      <button
        class="button"
        @click=${sendsAndCloses({ type: 'setRoom', locked: true }, removed.locked)}
      >
        ${icon('lock')}${removed.lock}
      </button>
      <button class="button" @click=${sendsAndCloses({ type: 'replaceLinks' }, room.replaced)}>
        ${icon('link')}${room.replaceLinks}
      </button>
    </div>`;
  return { title: removed.title, content };
}
