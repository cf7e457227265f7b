import { MODE_NAMES, type ModeName } from '@sappers/model';
import type { Daily, RoomSummary } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { exactTime, gameName, modeNames } from '../strings/game.ts';
import { home } from '../strings/home.ts';
import { icon } from '../ui/icons.ts';
import { modeIcon } from '../ui/mode-icon.ts';

export function dailyCard(
  daily: Daily | null,
  play: () => void,
  share: () => void,
): TemplateResult {
  const text = home.daily;
  const own = daily?.own;
  const outcome = own?.cleared ? text.cleared(exactTime(own.timeMs)) : text.missed;
  const played = html`<div class="quick-modes">
    <button class="button" @click=${share}>${text.share}</button>
    <a class="button" href="daily">${text.compare}</a>
  </div>`;
  const invitation = html`${text.text} <a href="daily">${text.past}</a>`;
  return html`<section class="card way-in">
    <div class="row">
      <h2>${icon('calendar')}${text.title}</h2>
      ${daily?.streak ? html`<span class="tag good">${text.streak(daily.streak)}</span>` : nothing}
    </div>
    <p class="soft">${own ? outcome : invitation}</p>
    ${own ? played : html`<button class="button" @click=${play}>${text.play}</button>`}
  </section>`;
}

export function quickPlayCard(play: (mode: ModeName) => void): TemplateResult {
  const buttons = MODE_NAMES.map(
    (mode) =>
      html`<button
        class="button"
        aria-label=${home.open.quickPlay(modeNames[mode])}
        @click=${() => play(mode)}
      >
        ${modeNames[mode]}
      </button>`,
  );
  return html`<section class="card way-in">
    <h2>${icon('people')}${home.open.title}</h2>
    <p class="soft">${home.open.text}</p>
    <div class="quick-modes">${buttons}</div>
  </section>`;
}

export function openRooms(rooms: readonly RoomSummary[]): unknown {
  if (rooms.length === 0) return nothing;
  return html`<section class="open-rooms stack">
    <h2 class="eyebrow">${home.open.rooms}</h2>
    <ul>
      ${rooms.map(openRoom)}
    </ul>
  </section>`;
}

function openRoom({ id, title, settings, players, phase }: RoomSummary): TemplateResult {
  const details = [
    ...(title ? [gameName(settings)] : []),
    phase === 'lobby' ? home.open.waiting : home.open.seats(players),
  ];
  return html`<li>
    <a class="button" href="r/${id}">
      ${modeIcon(settings.mode)}
      <span>
        <bdi class="clipped">${title || gameName(settings)}</bdi>
        <span class="soft">${details.join(' · ')}</span>
      </span>
      ${icon('forward')}
    </a>
  </li>`;
}
