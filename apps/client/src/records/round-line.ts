import { MODES } from '@sappers/model';
import { helpIn, type PlayerRecord } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { boardName, exactTime, gameName, ordinal, outcomeNames } from '../strings/game.ts';
import { progress } from '../strings/progress.ts';
import { records } from '../strings/records.ts';
import { results } from '../strings/results.ts';
import { solo } from '../strings/solo.ts';
import { teamName } from '../strings/teams.ts';
import { icon } from '../ui/icons.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import { exitOf } from './explanation.ts';
import './round-line.css';

const text = records.page;

/** One of a player's rounds, as an item of a list that leads to its replay. */
export function roundLine(record: PlayerRecord): TemplateResult {
  const { replay, settings, origin, endedAt, players, standing, won, onDevice } = record;
  const kind = origin.kind === 'random' ? [] : [text[origin.kind]];
  const team = standing.team ? [teamName(standing.team)] : [];
  const company = onDevice ? [] : [text.company(players)];
  const details = [text.when(endedAt), ...company, ...team, ...kind];
  if (record.carriedOn) details.push(results.tags.carriedOn);
  const help = won ? helpIn(record) : [];
  return html`<li class="round-line">
    <a href="replay/${replay}">
      ${onDevice ? icon('person') : modeIcon(settings.mode)}
      <span class="what">
        <b>${onDevice ? solo.title(boardName(settings)) : gameName(settings)}</b>
        <span class="soft">${details.join(' · ')}</span>
        ${help.length > 0 ? html`<span class="soft">${progress.helpedBy(help)}</span>` : nothing}
      </span>
      <span class="how">
        <span class="tag ${won ? 'good' : ''}">${outcomeOf(record)}</span>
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
    return standing.place === 1 ? text.draw : ordinal(standing.place);
  }
  return outcomeNames[outcome === 'finished' && standing.status === 'out' ? 'lost' : outcome];
}
