import { MODES, PRESET_NAMES, type PresetName } from '@sappers/model';
import type { PlayerRecord, Profile } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import {
  exactTime,
  figure,
  gameName,
  outcomeNames,
  percent,
  presetNames,
} from '../strings/game.ts';
import { records } from '../strings/records.ts';
import { results } from '../strings/results.ts';
import { icon } from '../ui/icons.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import { exitOf } from './explanation.ts';
import { figureList } from './figure-list.ts';
import './player-records.css';

const text = records.page;

/** One player's win rate, best times and recent rounds. */
export function playerRecords({ rounds, wins, bests, recent }: Profile): TemplateResult {
  const totals = figureList([
    [text.rounds, figure(rounds)],
    [text.wins, figure(wins)],
    [text.winRate, rounds > 0 ? percent(wins / rounds) : records.none],
  ]);
  const empty = html`<p class="soft">${text.empty}</p>
    <div class="row"><a class="button primary" href=".">${text.play}</a></div>`;
  return html`<div class="player-records">
    <section class="card stack totals">
      <h2>${text.title}</h2>
      ${totals}
    </section>
    <section class="card stack bests">
      <h2>${text.bests}</h2>
      ${bestsTable(bests)}
      <p class="soft">${text.bestsRule}</p>
    </section>
    <section class="card stack recent">
      <h2>${text.recent}</h2>
      ${
        recent.length > 0
          ? html`<ol>
              ${recent.map(recentRound)}
            </ol>`
          : empty
      }
    </section>
  </div>`;
}

function bestsTable(bests: Profile['bests']): TemplateResult {
  const cell = (preset: PresetName, noGuess: boolean): TemplateResult => {
    const best = bests.find(
      (one) => one.preset === preset && one.record.settings.noGuess === noGuess,
    );
    if (!best) return html`<td class="soft">${records.none}</td>`;
    const { replay, standing } = best.record;
    return html`<td><a href="replay/${replay}">${exactTime(standing.timeMs)}</a></td>`;
  };
  const rows = PRESET_NAMES.map(
    (preset) =>
      html`<tr>
        <th scope="row">${presetNames[preset]}</th>
        ${cell(preset, true)}${cell(preset, false)}
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr class="soft">
        <th scope="col">${text.board}</th>
        <th scope="col">${text.noGuess}</th>
        <th scope="col">${text.guessing}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function recentRound(record: PlayerRecord): TemplateResult {
  const { replay, settings, origin, endedAt, players, standing } = record;
  const kind = origin.kind === 'random' ? [] : [text[origin.kind]];
  const details = [text.when(endedAt), text.company(players), ...kind];
  if (record.carriedOn) details.push(results.tags.carriedOn);
  return html`<li>
    <a href="replay/${replay}">
      ${modeIcon(settings.mode)}
      <span class="what">
        <b>${gameName(settings)}</b>
        <span class="soft">${details.join(' · ')}</span>
      </span>
      <span class="how">
        <span class="tag ${record.won ? 'good' : ''}">${outcomeOf(record)}</span>
        <span class="soft">${exactTime(standing.timeMs)}</span>
      </span>
      ${icon('forward')}
    </a>
  </li>`;
}

function outcomeOf({ won, outcome, reason, settings, players, standing }: PlayerRecord): string {
  if (won) return text.won;
  if (reason === 'abandoned') return results.tags.abandoned;
  const exit = exitOf(standing);
  if (exit) return exit;
  if (MODES[settings.mode].competitive && players > 1) {
    // First place is a win unless it is shared by all.
    return standing.place === 1 ? text.draw : records.place(standing.place);
  }
  return outcomeNames[outcome === 'finished' && standing.status === 'out' ? 'lost' : outcome];
}
