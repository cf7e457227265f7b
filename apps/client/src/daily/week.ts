import { addDays, DAY_MS, MOST_DAYS_BACK, startOfDay, type Daily } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { dailyText } from '../strings/daily.ts';
import { icon, type IconName } from '../ui/icons.ts';

const text = dailyText.week;
const WEEK = 7;
const SIGNS = { open: 'play', cleared: 'check', late: 'check', missed: 'close' } as const;

/** The seven days around the one that is showing, counted back from today, and how each went. */
export function week(daily: Daily): TemplateResult {
  const { day, today } = daily;
  const daysBack = (startOfDay(today) - startOfDay(day)) / DAY_MS;
  const last = addDays(today, -WEEK * Math.floor(daysBack / WEEK));
  const isOpen = (other: string): boolean =>
    other <= today && other >= addDays(today, -MOST_DAYS_BACK);
  const days = Array.from({ length: WEEK }, (_, nth) => addDays(last, nth + 1 - WEEK));
  const step = (shape: IconName, label: string, to: string): TemplateResult =>
    isOpen(to)
      ? html`<a class="button small icon-only" href="daily/${to}" aria-label=${label}>
          ${icon(shape)}
        </a>`
      : html`<button class="button small icon-only" disabled aria-label=${label}>
          ${icon(shape)}
        </button>`;
  return html`<nav class="card stack week" aria-label=${text.title}>
    <div class="row">
      <h2>${text.title}</h2>
      ${step('back', text.earlier, addDays(last, -WEEK))}
      ${step('forward', text.later, addDays(last, WEEK))}
    </div>
    <ol>
      ${days.filter(isOpen).map((other) => dayLink(daily, other))}
    </ol>
  </nav>`;
}

function dayLink({ day: shown, nearby }: Daily, day: string): TemplateResult {
  const state = stateOf(nearby.find((tried) => tried.day === day));
  return html`<li>
    <a
      href="daily/${day}"
      data-state=${state}
      aria-current=${day === shown ? 'page' : 'false'}
      aria-label=${text.states[state](dailyText.date(day))}
    >
      <span>${text.weekday(day)}</span><b>${text.number(day)}</b>${icon(SIGNS[state])}
    </a>
  </li>`;
}

function stateOf(tried: Daily['nearby'][number] | undefined): keyof typeof SIGNS {
  if (!tried) return 'open';
  if (!tried.cleared) return 'missed';
  return tried.late ? 'late' : 'cleared';
}
