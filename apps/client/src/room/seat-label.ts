import type { Member } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { lobbyText } from '../strings/lobby.ts';
import { badge } from '../ui/badge.ts';
import { icon } from '../ui/icons.ts';

/** Somebody who waits for a round, with a tick once they are ready. */
export function seatLabel({ seat, name, ready, bot }: Member): TemplateResult {
  const tick = html`<span class="tick" role="img" aria-label=${lobbyText.ready}
    >${icon('check')}</span
  >`;
  return html`${badge(seat, name)}<bdi class="clipped">${name}</bdi
    >${bot ? html`<span class="tag">${lobbyText.bot}</span>` : nothing}${ready && !bot ? tick : nothing}`;
}
