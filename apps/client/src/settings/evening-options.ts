import { MOST_TEAMS, type Settings } from '@sappers/model';
import { allowsTeams, DEFAULT_LIMITS } from '@sappers/protocol';
import { DEFAULT_ROUNDS, MOST_ROUNDS } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { evening as text } from '../strings/evening.ts';
import { gameName } from '../strings/game.ts';
import { match, planName } from '../strings/match.ts';
import { withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { defaultsOf } from './draft.ts';
import { choiceOf, eveningDraftOf, fitted, gamesToMix, mostGames } from './evening-draft.ts';
import type { EveningChoice, EveningDraft, Game } from './evening-draft.ts';
import './evening-options.css';

const upTo = (last: number, first: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, nth) => first + nth);

const TEAM_COUNTS = [null, ...upTo(MOST_TEAMS, 2)];
const FORMATS = [null, 'series', 'knockout'] as const;

/** Teams and a match, folded under a line that sums them up. It stands in a settings form. */
@customElement('sappers-evening-options')
export class EveningOptions extends LightElement {
  /** The form's own game, which is a match's first. */
  @property({ attribute: false }) game: Settings = defaultsOf({});
  @property({ attribute: false }) limits = DEFAULT_LIMITS;
  /** What it starts from. Later changes are ignored. */
  @property({ attribute: false }) initial = eveningDraftOf({});
  @state() private draft = this.initial;

  get choice(): EveningChoice {
    return choiceOf(this.draft, this.game, this.limits);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.draft = this.initial;
  }

  protected override render(): unknown {
    const draft = fitted(this.draft, this.game, this.limits);
    return html`<details class="fold">
      <summary>
        ${icon('forward')} <b>${text.title}</b>
        <span class="soft">${summaryOf(draft)}</span>
      </summary>
      <div class="stack">
        ${allowsTeams(this.game) ? this.#teams(draft) : nothing} ${this.#format(draft)}
        ${draft.format ? [this.#rounds(draft), this.#mix(draft)] : nothing}
      </div>
    </details>`;
  }

  #change(change: Partial<EveningDraft>): void {
    this.draft = { ...this.draft, ...change };
  }

  #teams(draft: EveningDraft): TemplateResult {
    const choices = TEAM_COUNTS.map((teams) => ({
      label: teams ?? text.noTeams,
      inFull: teams ? text.teamCount(teams) : undefined,
      isChosen: teams === draft.teams,
      choose: () => this.#change({ teams }),
    }));
    return segments('teams', text.teams, choices);
  }

  #format(draft: EveningDraft): TemplateResult {
    const choices = FORMATS.map((format) => ({
      label: text.formats[format ?? 'none'],
      isChosen: format === draft.format,
      choose: () => this.#change({ format, rounds: null }),
    }));
    return segments('format', text.match, choices, draft.format && match.rules[draft.format]);
  }

  #rounds(draft: EveningDraft): TemplateResult {
    const counts = [...(draft.format === 'knockout' ? [null] : []), ...upTo(MOST_ROUNDS, 1)];
    const choices = counts.map(
      (count) =>
        html`<option value=${count ?? 0} .selected=${live(count === roundsOf(draft))}>
          ${count ?? text.halving}
        </option>`,
    );
    const choose = withValue((value) => this.#change({ rounds: Number(value) || null }));
    return html`<label class="switch">
      <b>${text.rounds}</b>
      <select class="field" @change=${choose}>
        ${choices}
      </select>
    </label>`;
  }

  #mix(draft: EveningDraft): unknown {
    const { games } = draft;
    const offered = gamesToMix(draft, this.game, this.limits);
    const suggested = suggestion(offered, games.at(-1) ?? this.game);
    const list = html`<fieldset>
      <legend class="eyebrow">${text.mix}</legend>
      <ol class="mix">
        <li>${gameName(this.game)}</li>
        ${games.map((game, index) => this.#mixed(games, game, index, offered))}
      </ol>
    </fieldset>`;
    const add = (game: Game): TemplateResult =>
      html`<button
        type="button"
        class="button small"
        @click=${() => this.#change({ games: [...games, game] })}
      >
        ${text.addGame}
      </button>`;
    return html`${games.length > 0 ? list : nothing}
    ${suggested && games.length + 1 < mostGames(draft) ? add(suggested) : nothing}`;
  }

  #mixed(games: readonly Game[], game: Game, index: number, usual: Game[]): TemplateResult {
    const nameOf = (one: Game): string => gameName({ ...this.game, ...one });
    // A program may have planned a board that the form doesn't offer.
    const offered = new Map([...usual, game].map((one) => [nameOf(one), one]));
    const choose = withValue((name) =>
      this.#change({ games: games.with(index, offered.get(name) ?? game) }),
    );
    const choices = [...offered.keys()].map(
      (name) =>
        html`<option value=${name} .selected=${live(name === nameOf(game))}>${name}</option>`,
    );
    const nth = index + 2;
    return html`<li>
      <select class="field" aria-label=${text.game(nth)} @change=${choose}>
        ${choices}
      </select>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label=${text.dropGame(nth)}
        @click=${() => this.#change({ games: games.toSpliced(index, 1) })}
      >
        ${icon('close')}
      </button>
    </li>`;
  }
}

interface Segment {
  readonly label: string | number;
  /** What is read aloud, if the label alone says too little. */
  readonly inFull?: string;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** A group of radio buttons in one row, over the `rule` of the chosen one. */
function segments(
  name: string,
  legend: string,
  choices: readonly Segment[],
  rule?: string | null,
): TemplateResult {
  const radio = ({ label, inFull, isChosen, choose }: Segment): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        aria-label=${inFull ?? nothing}
        .checked=${isChosen}
        @change=${choose}
      />${label}
    </label>`;
  return html`<fieldset>
    <legend class="eyebrow">${legend}</legend>
    <div class="segments">${choices.map(radio)}</div>
    ${rule ? html`<p class="soft rule">${rule}</p>` : nothing}
  </fieldset>`;
}

const roundsOf = ({ format, rounds }: EveningDraft): number | null =>
  rounds ?? (format === 'series' ? DEFAULT_ROUNDS : null);

/** Another mode on the same board, if there is one. */
function suggestion(offered: readonly Game[], last: Game): Game | undefined {
  const others = offered.filter(({ mode }) => mode !== last.mode);
  const isSameBoard = ({ width, height, mines }: Game): boolean =>
    width === last.width && height === last.height && mines === last.mines;
  return others.find(isSameBoard) ?? others[0] ?? offered[0];
}

function summaryOf(draft: EveningDraft): string {
  const { teams, format } = draft;
  const parts = [
    teams && text.teamCount(teams),
    format && planName({ format, rounds: roundsOf(draft) }),
  ];
  return parts.filter(Boolean).join(' · ') || text.off;
}

declare global {
  interface HTMLElementTagNameMap {
    'sappers-evening-options': EveningOptions;
  }
}
