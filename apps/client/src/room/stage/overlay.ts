import type { RoundView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { secondsUntil } from '../modes/panel.ts';

/** What lies over the board while it can't be played, and says for how long. */
export function overlay(round: RoundView, frozenFor: number, now: number): unknown {
  if (round.phase === 'preparing') {
    return html`<div class="preparing card stack late">
      <h2>${room.preparing.title}</h2>
      <progress aria-label=${room.preparing.title} value=${round.prepared}></progress>
      <p class="soft">${room.preparing.text}</p>
    </div>`;
  }
  if (round.phase === 'countdown') {
    return html`<p class="countdown">${Math.max(secondsUntil(round.startedAt ?? now, now), 1)}</p>`;
  }
  if (frozenFor === 0) return nothing;
  return html`<p class="freeze">${icon('snow')}${room.hud.frozen(frozenFor)}</p>`;
}
