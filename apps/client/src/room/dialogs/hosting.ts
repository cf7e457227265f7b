import {
  BOT_STRENGTHS,
  type HostCommand,
  type RoomView,
  type SettingsRequest,
} from '@sappers/protocol';
import { html, nothing } from 'lit';
import '../../settings/settings-form.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { room } from '../../strings/room.ts';
import { toggle, withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { toast } from '../../ui/toast.ts';
import { isUnderWay } from '../people.ts';
import { request } from '../signals.ts';
import { sendAndClose, sendsAndCloses, textField, type Sheet } from './sheet.ts';

type RoomChange = Omit<Extract<HostCommand, { type: 'setRoom' }>, 'type'>;

export function gameSheet(view: RoomView): Sheet {
  const interrupts = isUnderWay(view);
  const choose = async ({ target, detail }: CustomEvent<SettingsRequest>): Promise<void> => {
    if (interrupts) await request(target, { type: 'stop' });
    await sendAndClose(target, { type: 'next', settings: detail });
  };
  const content = html`<sappers-settings-form
    .initial=${view.round.settings}
    .limits=${view.limits}
    .action=${interrupts ? dialogs.game.endAndChange : dialogs.game.action}
    @settings-chosen=${choose}
  ></sappers-settings-form>`;
  return { title: room.changeGame, content };
}

export function roomSheet({ room: info, limits }: RoomView): Sheet {
  const text = dialogs.room;
  const set = (from: EventTarget | null, change: RoomChange): Promise<boolean> =>
    request(from, { type: 'setRoom', ...change }).then(({ ok }) => ok);
  const saves = (read: (field: HTMLInputElement) => RoomChange): ((event: Event) => void) =>
    withSubmitted(async (field) => {
      if (await set(field, read(field))) toast(text.saved);
    });
  const flips = (name: 'public' | 'locked'): unknown =>
    toggle(text[name], info[name], (on, from) => void set(from, { [name]: on }));
  const content = html`<form class="joined" @submit=${saves(({ value }) => ({ title: value }))}>
      ${textField(text.title, info.title, limits.nameLength)}
      <button class="button">${dialogs.save}</button>
    </form>
    <form class="joined" @submit=${saves(({ valueAsNumber }) => ({ capacity: valueAsNumber }))}>
      <label class="labelled">
        ${text.capacity}
        <input
          class="field"
          type="number"
          min="1"
          max=${limits.players}
          .value=${String(info.capacity)}
        />
      </label>
      <button class="button">${dialogs.save}</button>
    </form>
    <div class="stack">${limits.publicRooms ? flips('public') : nothing} ${flips('locked')}</div>
    <hr />
    <div class="stack">
      <p class="soft">${text.replaceHelp}</p>
      <button class="button" @click=${sendsAndCloses({ type: 'replaceLinks' }, text.replaced)}>
        ${icon('link')}${text.replaceLinks}
      </button>
    </div>`;
  return { title: dialogs.menu.roomSettings, content };
}

export function botSheet(): Sheet {
  const choices = BOT_STRENGTHS.map((strength) => {
    const { label, detail } = dialogs.bot.strengths[strength];
    return html`<button
      class="button strength"
      @click=${sendsAndCloses({ type: 'addBot', strength })}
    >
      ${icon('bot')}<span><b>${label}</b> <span class="soft">${detail}</span></span>
    </button>`;
  });
  const content = html`<p class="soft">${dialogs.bot.text}</p>
    <div class="stack">${choices}</div>`;
  return { title: room.addBot, content };
}
