import type { Seat } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { dialogs } from '../../strings/dialogs.ts';
import { icon } from '../../ui/icons.ts';
import { memberAt, nameAt } from '../people.ts';
import { actionsOn, type MemberAction } from '../permissions.ts';
import { raise, request } from '../signals.ts';
import { menuItem, sendsAndCloses, type Sheet } from './sheet.ts';

const text = dialogs.member;

/** What the host can do about one player. */
export function memberSheet(view: RoomView, seat: Seat): Sheet {
  const member = memberAt(view, seat);
  const title = nameAt(view, seat);
  if (!member) return { title, content: html`<p>${text.gone}</p>` };

  const { builtIn, muted } = member;
  const remove = async ({ target }: Event): Promise<void> => {
    // The button goes with the player, so the next dialog is asked for from further up.
    const from = target instanceof Element ? target.closest('dialog') : null;
    const answer = await request(from, { type: 'remove', seat });
    if (answer.ok) raise(from, 'room-dialog', { name: 'removed' });
  };
  const items: Record<MemberAction, unknown> = {
    handOver: menuItem('crown', text.handOver, sendsAndCloses({ type: 'handOver', seat })),
    mute: menuItem(
      'chat',
      muted ? text.unmute : text.mute,
      sendsAndCloses({ type: 'mute', seat, muted: !muted }),
    ),
    clearFlags: menuItem('flag', text.clearFlags, sendsAndCloses({ type: 'clearFlags', seat })),
    remove: builtIn
      ? menuItem('leave', text.dismiss, sendsAndCloses({ type: 'remove', seat }), 'danger')
      : menuItem('leave', text.remove, (event) => void remove(event), 'danger'),
  };
  const actions = actionsOn(view, member).map((action) => items[action]);
  return { title, content: html`<div class="menu">${actions}</div>` };
}

export function removedSheet(view: RoomView): Sheet {
  const { removed, room } = dialogs;
  const lock = html`<button
    class="button"
    @click=${sendsAndCloses({ type: 'setRoom', locked: true }, removed.locked)}
  >
    ${icon('lock')}${removed.lock}
  </button>`;
  const content = html`<p>${view.room.locked ? removed.keptOut : removed.text}</p>
    <div class="row choices">
      ${view.room.locked ? nothing : lock}
      <button class="button" @click=${sendsAndCloses({ type: 'replaceLinks' }, room.replaced)}>
        ${icon('link')}${room.replaceLinks}
      </button>
    </div>`;
  return { title: removed.title, content };
}
