import { clicksOf, efficiencyOf, MODES, speedOf } from '@sappers/model';
import type { ModeName, Result, Seat, Standing } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { figure, hundredths, percent } from '../language/formats.ts';
import { exactTime, ordinal, scoreText } from '../strings/game.ts';
import { records } from '../strings/records.ts';
import { teamName } from '../strings/teams.ts';
import { badge } from '../ui/badge.ts';
import { LightElement } from '../ui/light-element.ts';
import { exitOf } from './explanation.ts';
import { figureList } from './figure-list.ts';
import './round-figures.css';

const text = records.figures;

/** Each player's time, 3BV, speed, efficiency, clicks and mines in a finished round. */
@customElement('sappers-round-figures')
export class RoundFigures extends LightElement {
  @property({ attribute: false }) result: Result | null = null;
  @property({ attribute: false }) mode: ModeName = 'coop';
  @property({ attribute: false }) nameOf: (seat: Seat) => string = () => '';

  protected override render(): unknown {
    const { result } = this;
    if (!result) return nothing;
    const meaning = html`<details class="soft">
      <summary>${text.whatIs}</summary>
      <p>${text.meaning}</p>
    </details>`;
    return html`<ol>
        ${result.standings.map((standing) => this.#player(standing, result))}
      </ol>
      ${this.#clearsBoard ? meaning : nothing}`;
  }

  /** Hunters look for the mines, so measures of clearing say nothing of them. */
  get #clearsBoard(): boolean {
    return this.mode !== 'hunt';
  }

  #player(standing: Standing, result: Result): TemplateResult {
    const name = this.nameOf(standing.seat);
    const isRanked = MODES[this.mode].competitive && result.standings.length > 1 && !result.void;
    const tag = exitOf(standing) ?? (isRanked ? ordinal(standing.place) : null);
    return html`<li>
      <p class="figures-of">
        ${badge(standing.seat, name)}
        <bdi class="clipped">${name}</bdi>
        ${standing.team ? html`<span class="tag">${teamName(standing.team)}</span>` : nothing}
        ${tag ? html`<span class="tag">${tag}</span>` : nothing}
        <span class="soft score">${scoreText(this.mode, standing.score)}</span>
      </p>
      ${this.#clearsBoard ? clearingFigures(standing, result) : nothing}
    </li>`;
  }
}

function clearingFigures(standing: Standing, result: Result): TemplateResult {
  const speed = speedOf(standing);
  const efficiency = efficiencyOf(standing);
  const figures = figureList([
    [text.time, exactTime(standing.timeMs)],
    [text.bbbv, text.solved(standing.bbbv, result.bbbv)],
    [text.speed, speed === null ? records.none : hundredths(speed)],
    [text.clicks, figure(clicksOf(standing))],
    [text.efficiency, efficiency === null ? records.none : percent(efficiency)],
    [text.hits, figure(standing.hits)],
  ]);
  return html`${figures}
    <p class="soft kinds">${text.kinds(standing)}</p>`;
}
