import type { Daily } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { dailyText } from '../strings/daily.ts';
import { clockTime } from '../strings/game.ts';
import { countOf, timeAtShare, timeBarsOf, type TimeBar } from './time-bars.ts';

const text = dailyText.times;
const BARS_PER_LABEL = 3;

/** Where a player's time lies among a day's. It has no names. */
export function comparison({ times, tries, own }: Daily): unknown {
  if (!times) return nothing;
  const cleared = countOf(times);
  const summary = html`${text.counts(cleared, tries)}
  ${cleared > 2 ? text.median(clockTime(timeAtShare(times, 0.5))) : nothing}`;
  const ownMs = own?.cleared && !own.paused ? own.timeMs : null;
  return html`<section class="card stack">
    <h2>${text.title}</h2>
    ${cleared > 0 ? chart(timeBarsOf(times, ownMs)) : nothing}
    <p class="soft">${cleared > 0 ? summary : text.none}</p>
  </section>`;
}

function chart(bars: readonly TimeBar[]): TemplateResult {
  const most = Math.max(...bars.map(({ count }) => count));
  const columns = bars.map(({ fromMs, count, isOwn }, nth) => {
    const from = clockTime(fromMs);
    const label = isOwn ? text.ownBar(from, count) : text.bar(from, count);
    const hasRoom = nth % BARS_PER_LABEL === 0 && nth + BARS_PER_LABEL < bars.length;
    const tick = nth === bars.length - 1 ? text.andUp(from) : hasRoom && from;
    // A lone try among thousands still shows.
    const height = count === 0 ? 0 : Math.max((count / most) * 100, 2);
    return html`<li ?data-own=${isOwn} title=${label}>
      <span class="visually-hidden">${label}</span>
      <b aria-hidden="true">${isOwn ? text.you : nothing}</b>
      <svg viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true">
        <rect y=${100 - height} width="10" height=${height} />
      </svg>
      <span class="tick" aria-hidden="true">${tick || nothing}</span>
    </li>`;
  });
  return html`<ol class="time-bars" dir="ltr">
    ${columns}
  </ol>`;
}
