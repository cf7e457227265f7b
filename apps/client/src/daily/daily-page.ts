import type { Daily, Try } from '@sappers/protocol';
import { fetchDaily, openDaily } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { onOwnDay } from '../app/own-day.ts';
import { BASE } from '../app/router.ts';
import { TryPage } from '../challenge/try-page.ts';
import { outcomeOf } from '../challenge/verdict.ts';
import { challengeText } from '../strings/challenge.ts';
import { dailyText as text } from '../strings/daily.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { message } from '../ui/message.ts';
import { comparison } from './comparison.ts';
import './daily-page.css';
import { openDailyShare } from './daily-share.ts';
import { countOf } from './time-bars.ts';
import { week } from './week.ts';

/** One day's board: the way to its try, or how that compares. Below it are the days before. */
@customElement('sappers-daily-page')
export class DailyPage extends TryPage<Daily> {
  /** Without one, it is today, and follows the calendar. */
  @property({ attribute: false }) day: string | undefined;

  protected override willUpdate(): void {
    this.nameTab(site.pageTitle(text.title));
  }

  protected fetchBoard(): Promise<Daily> {
    return onOwnDay((day) => fetchDaily(BASE, playerToken(), day), this.day);
  }

  protected renderMissing(): TemplateResult {
    const actions = html`<a class="button primary" href="daily">${text.toToday}</a>`;
    return message({ ...text.notOpen, actions });
  }

  protected renderBoard(daily: Daily): TemplateResult {
    const { day, streak, own } = daily;
    return html`<header class="stack">
        <div class="row">
          <p class="eyebrow">${text.title}</p>
          ${streak > 0 ? html`<span class="tag good">${text.streak(streak)}</span>` : nothing}
        </div>
        <h1>${text.date(day)}</h1>
      </header>
      ${own ? result(daily, own) : this.#invitation(daily)} ${comparison(daily)} ${week(daily)}`;
  }

  #invitation({ day, today, tries }: Daily): TemplateResult {
    const isPast = day < today;
    return html`<section class="card stack">
      <p>${isPast ? text.rulesPast : text.rules}</p>
      ${isPast ? nothing : html`<p class="soft">${challengeText.invitation.coopClock}</p>`}
      ${this.playButton(isPast ? text.playPast : text.play, () =>
        onOwnDay((asked) => openDaily(BASE, playerToken(), asked), day),
      )}
      ${tries > 0 ? html`<p class="soft">${text.tries(tries)}</p>` : nothing}
    </section>`;
  }
}

function result(daily: Daily, own: Try): TemplateResult {
  const standing = standingOf(daily, own);
  const watch = html`<a class="button" href="replay/${own.replay}"
    >${icon('play')}${text.replay}</a
  >`;
  return html`<section class="card stack">
    <h2 class="outcome">${outcomeOf(daily.settings, own)}</h2>
    ${standing ? html`<p>${standing}</p>` : nothing}
    <div class="row">
      <button class="button primary" @click=${() => openDailyShare(daily)}>${text.share}</button>
      ${daily.replaysOpen ? watch : nothing}
    </div>
    ${daily.replaysOpen ? nothing : html`<p class="soft">${text.replayWaits}</p>`}
  </section>`;
}

function standingOf({ times }: Daily, { late, cleared, place }: Try): string {
  if (late) return text.late;
  if (!cleared) return '';
  if (place === null) return challengeText.verdict.paused;
  const placed = countOf(times ?? []);
  return placed > 1 ? text.place(place, placed) : text.onlyOne;
}
