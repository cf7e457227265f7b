import { PRESET_NAMES, type PresetName } from '@sappers/model';
import type { Profile } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { figure, percent } from '../language/formats.ts';
import { exactTime, presetNames } from '../strings/game.ts';
import { records } from '../strings/records.ts';
import { figureList } from './figure-list.ts';
import './history.ts';
import './player-records.css';
import './progress.ts';

const text = records.page;

/** One player's win rate, best times, progress and rounds. */
export function playerRecords(profile: Profile, token: string): TemplateResult {
  return html`<div class="player-records">
    ${profile.rounds > 0 ? figures(profile, token) : nothing}
    <sappers-history class="card stack" .token=${token}></sappers-history>
  </div>`;
}

function figures({ rounds, wins, bests }: Profile, token: string): TemplateResult {
  const totals = figureList([
    [text.rounds, figure(rounds)],
    [text.wins, figure(wins)],
    [text.winRate, percent(wins / rounds)],
  ]);
  return html`<section class="card stack totals">
      <h2>${text.title}</h2>
      ${totals}
    </section>
    <section class="card stack bests">
      <h2>${text.bests}</h2>
      ${bests.length > 0 ? bestsTable(bests) : html`<p>${records.none}</p>`}
      <p class="soft">${text.bestsRule}</p>
    </section>
    <sappers-progress class="card stack" .token=${token}></sappers-progress>`;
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
  const cleared = PRESET_NAMES.filter((preset) => bests.some((best) => best.preset === preset));
  const rows = cleared.map(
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
