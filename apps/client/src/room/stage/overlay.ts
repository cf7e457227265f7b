import { html, nothing } from 'lit';
import { room } from '../../strings/room.ts';
import { countOf, type Moment } from './moment.ts';

/** What lies over the board while it can't be played, and says for how long. */
export function overlay(moment: Moment): unknown {
  const { view, hold } = moment;
  const { round } = view;
  const count = countOf(moment);
  if (round.phase === 'preparing') {
    return html`<div class="preparing card stack late">
      <h2>${room.preparing.title}</h2>
      <progress aria-label=${room.preparing.title} value=${round.prepared}></progress>
      <p class="soft">${room.preparing.text}</p>
    </div>`;
  }
  if (hold) {
    const { title, text } = room.hold[hold.kind];
    return html`<div class="hold card stack">
      <h2>${title}</h2>
      ${count === null ? nothing : html`<p class="count">${count}</p>`}
      <p class="soft">${text}</p>
    </div>`;
  }
  return count === null ? nothing : html`<p class="countdown">${count}</p>`;
}
