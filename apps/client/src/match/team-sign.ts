import type { Team } from '@sappers/model';
import { html, type TemplateResult } from 'lit';
import { initialOf } from '../board/player-colour.ts';
import { teamColourName } from '../strings/teams.ts';
import '../ui/badge.css';
import './team-sign.css';

/** A team's initial on a shield of its colour. The name must stand beside it. */
export function teamSign(team: Team): TemplateResult {
  return html`<span
    class="badge team-sign"
    data-team=${team}
    data-initial=${initialOf(teamColourName(team))}
    aria-hidden="true"
  ></span>`;
}
