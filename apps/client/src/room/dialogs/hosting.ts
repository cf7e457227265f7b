import { MODE_NAMES, type ModeName, type Settings } from '@sappers/model';
import {
  allowsMatches,
  allowsTeams,
  BOT_STRENGTHS,
  type FormerMember,
  type HostCommand,
  type RoomView,
  type SettingsRequest,
} from '@sappers/protocol';
import { html, nothing } from 'lit';
import { eveningDraftOf } from '../../settings/evening-draft.ts';
import '../../settings/evening-options.ts';
import '../../settings/settings-form.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { site } from '../../strings/site.ts';
import { room } from '../../strings/room.ts';
import { toggle, withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { toast } from '../../ui/toast.ts';
import { isUnderWay, matchUnderWay } from '../people.ts';
import { isOwner } from '../permissions.ts';
import { request } from '../signals.ts';
import { keepsBoard } from './known-board.ts';
import { sendAndClose, sendsAndCloses, textField, type Sheet } from './sheet.ts';

type RoomChange = Omit<Extract<HostCommand, { type: 'setRoom' }>, 'type'>;

/** The next round's settings, with the teams and the match unless a match is under way. */
export function gameSheet(view: RoomView): Sheet {
  const { room: info, round, limits } = view;
  const isInMatch = matchUnderWay(view) !== null;
  const choose = ({ target, detail }: CustomEvent<SettingsRequest>): Promise<void> => {
    const options = target instanceof Element && target.querySelector('sappers-evening-options');
    const evening = options && { teams: null, match: null, ...options.choice };
    return sendAndClose(target, { type: 'next', settings: detail, ...evening });
  };
  const eveningOptions = (game: Settings): unknown =>
    html`<sappers-evening-options
      .game=${game}
      .limits=${limits}
      .initial=${eveningDraftOf(info)}
      ?hidden=${!allowsMatches(game)}
    ></sappers-evening-options>`;
  const suitsMatch = (mode: ModeName): boolean =>
    (info.teams ? allowsTeams : allowsMatches)({ ...round.settings, mode });
  const keeps = (settings: Settings): boolean => keepsBoard(view, settings);
  const content = html`<sappers-settings-form
    .initial=${(isInMatch ? undefined : info.match?.games?.[0]) ?? round.settings}
    .limits=${limits}
    .modes=${isInMatch ? MODE_NAMES.filter(suitsMatch) : MODE_NAMES}
    .more=${isInMatch ? null : eveningOptions}
    .keepsBoard=${round.origin.kind === 'known' ? keeps : null}
    .action=${isUnderWay(view) ? dialogs.game.endAndChange : dialogs.game.action}
    @settings-chosen=${choose}
  ></sappers-settings-form>`;
  return { title: room.changeGame, content };
}

export function roomSheet(view: RoomView): Sheet {
  const { room: info, limits } = view;
  const text = dialogs.room;
  const set = (from: EventTarget | null, change: RoomChange): Promise<boolean> =>
    request(from, { type: 'setRoom', ...change }).then(({ ok }) => ok);
  const saves = (read: (field: HTMLInputElement) => RoomChange): ((event: Event) => void) =>
    withSubmitted(async (field) => {
      if (await set(field, read(field))) toast(text.saved);
    });
  const flips = (name: 'public' | 'locked' | 'lookahead'): unknown =>
    toggle(text[name], info[name] !== false, (on, from) => void set(from, { [name]: on }));
  const content = html`<form class="joined" @submit=${saves(({ value }) => ({ title: value }))}>
      ${textField(text.title, info.title, limits.nameLength)}
      <button class="button">${site.save}</button>
    </form>
    <form class="joined" @submit=${saves(({ valueAsNumber }) => ({ capacity: valueAsNumber }))}>
      <label class="labelled">
        ${text.capacity}
        <input
          class="field"
          type="number"
          required
          min="1"
          max=${limits.players}
          .value=${String(info.capacity)}
        />
      </label>
      <button class="button">${site.save}</button>
    </form>
    <div class="stack">
      ${limits.publicRooms ? flips('public') : nothing} ${flips('locked')} ${flips('lookahead')}
    </div>
    ${isOwner(view) ? ownersPart(view) : nothing}
    <p class="soft">${text.retention(limits.retentionDays)}</p>`;
  return { title: dialogs.menu.roomSettings, content };
}

/** What an acting host may not do. */
function ownersPart({ former }: RoomView): unknown {
  const text = dialogs.room;
  const removed = former.filter((gone) => gone.removed).toReversed();
  const removals = html`<hr />
    <div class="stack">
      <h3 class="eyebrow">${text.removed}</h3>
      <ul class="removals">
        ${removed.map(removal)}
      </ul>
    </div>`;
  return html`<hr />
    <div class="row choices">
      <button class="button" @click=${sendsAndCloses({ type: 'replaceLinks' }, text.replaced)}>
        ${icon('link')}${text.replaceLinks}
      </button>
      <button class="button" @click=${sendsAndCloses({ type: 'resetScore' }, text.scoreReset)}>
        ${icon('trophy')}${text.resetScore}
      </button>
    </div>
    ${removed.length > 0 ? removals : nothing}`;
}

function removal({ id, name }: FormerMember): unknown {
  const text = dialogs.room;
  return html`<li>
    <bdi class="clipped">${name}</bdi>
    <button
      class="button small"
      aria-label=${text.letBackIn(name)}
      @click=${sendsAndCloses({ type: 'undoRemoval', player: id }, text.undone)}
    >
      ${text.undo}
    </button>
  </li>`;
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
