import { MODES } from '@sappers/model';
import type { Tally } from '@sappers/protocol';
import { fetchTallies } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BASE } from '../app/router.ts';
import { figure, hundredths } from '../language/formats.ts';
import type { Wording } from '../language/translated.ts';
import { requestFailure } from '../strings/errors.ts';
import { boardName, exactTime, modeNames } from '../strings/game.ts';
import { progress as text } from '../strings/progress.ts';
import { records } from '../strings/records.ts';
import { withValue } from '../ui/fields.ts';
import { LightElement } from '../ui/light-element.ts';
import { failureWithRetry } from './failure.ts';
import { figureList } from './figure-list.ts';
import { weeklyChart, type Measure } from './weekly-chart.ts';

const TIME: Measure = {
  of: ({ timeMs, clears }) => timeMs / clears,
  format: exactTime,
};
const SPEED: Measure = {
  of: ({ bbbv, timeMs }) => (timeMs > 0 ? (bbbv * 1000) / timeMs : 0),
  format: hundredths,
};

/** A player's figures in one kind of game at a time, starting with the one that they played last. */
@customElement('sappers-progress')
export class ProgressElement extends LightElement {
  /** Set once, before the first render. */
  @property({ attribute: false }) token = '';
  @state() private tallies: readonly Tally[] = [];
  @state() private chosen = 0;
  @state() private failure: Wording | null = null;

  protected override firstUpdated(): void {
    void this.#load();
  }

  protected override render(): TemplateResult {
    const heading = html`<h2>${text.title}</h2>`;
    const tally = this.tallies[this.chosen];
    if (this.failure !== null)
      return html`${heading}${failureWithRetry(this.failure(), () => void this.#load())}`;
    if (!tally) return heading;
    const choose = withValue((index) => (this.chosen = Number(index)));
    return html`${heading}
      <div class="field picker">
        <span aria-hidden="true">${nameOf(tally.game)}</span>
        <select aria-label=${text.game} @change=${choose}>
          ${this.tallies.map(({ game }, index) => html`<option value=${index}>${nameOf(game)}</option>`)}
        </select>
      </div>
      ${figuresOf(tally)} ${tally.weeks.length > 1 ? chartsOf(tally) : nothing}
      <p class="soft">${text.rule}</p>`;
  }

  async #load(): Promise<void> {
    try {
      this.tallies = await fetchTallies(BASE, this.token);
      this.failure = null;
    } catch (error) {
      this.failure = () => requestFailure(error);
    }
  }
}

function chartsOf({ weeks }: Tally): TemplateResult {
  return html`<div class="weekly-charts">
    ${weeklyChart(text.timeByWeek, weeks, TIME)}${weeklyChart(text.speedByWeek, weeks, SPEED)}
  </div>`;
}

function nameOf(game: Tally['game']): string {
  const { page } = records;
  const fairness = game.noGuess ? page.noGuess : page.guessing;
  const parts = [
    boardName(game),
    // Alone, Co-op is plain Minesweeper.
    (MODES[game.mode].competitive || !game.alone) && modeNames[game.mode],
    MODES[game.mode].start !== 'none' && (game.hard ? text.hard : fairness),
    game.origin !== 'random' && page[game.origin],
    game.alone ? text.alone : text.withOthers,
  ];
  return parts.filter(Boolean).join(' · ');
}

function figuresOf(tally: Tally): TemplateResult {
  const average = ({ of, format }: Measure): string =>
    tally.clears > 0 ? format(of(tally)) : records.none;
  const counts = ['played', 'won', 'abandoned', 'helped', 'streak', 'longestStreak'] as const;
  const { best } = tally;
  return figureList([
    ...counts.map((name) => [text[name], figure(tally[name])] as const),
    [
      text.best,
      best ? html`<a href="replay/${best.replay}">${exactTime(best.timeMs)}</a>` : records.none,
    ],
    [text.average, average(TIME)],
    [text.speed, average(SPEED)],
  ]);
}
