import { MODES, type ModeName, type Settings } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { settingsText as text } from '../strings/settings.ts';
import { toggle, withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';

type Switch = 'noGuess' | 'hard' | 'hints' | 'suddenDeath' | 'openBoards';
type Change = (change: Partial<Settings>) => void;

const SWITCHES: Record<ModeName, readonly Switch[]> = {
  coop: ['noGuess', 'hard', 'hints'],
  race: ['noGuess', 'hard', 'hints', 'suddenDeath', 'openBoards'],
  contest: ['noGuess', 'hard', 'hints'],
  hunt: [],
};

const LIVES = [1, 2, 3, 4, 5, 6, 7, 8, 9, null];

/** The settings that most players leave alone, folded under a line that sums them up. */
export function options(draft: Settings, change: Change): unknown {
  if (SWITCHES[draft.mode].length === 0) return nothing;
  const switches = SWITCHES[draft.mode].map((name) =>
    toggle(text[name], draft[name], (on) => change(switched(name, on))),
  );
  return html`<details class="options fold">
    <summary>
      ${icon('forward')} <b>${text.options}</b>
      <span class="soft">${summaryOf(draft)}</span>
    </summary>
    <div class="stack">
      ${switches} ${MODES[draft.mode].competitive ? nothing : lives(draft, change)}
    </div>
  </details>`;
}

/** A hard board is a kind of no-guess board. */
function switched(name: Switch, on: boolean): Partial<Settings> {
  if (name === 'hard' && on) return { hard: true, noGuess: true };
  if (name === 'noGuess' && !on) return { hard: false, noGuess: false };
  return { [name]: on };
}

function lives(draft: Settings, change: Change): TemplateResult {
  const choose = withValue((value) => change({ lives: Number(value) || null }));
  const choices = LIVES.map(
    (count) =>
      html`<option value=${count ?? 0} .selected=${count === draft.lives}>
        ${count ?? text.unlimited}
      </option>`,
  );
  const carryOn = toggle(text.carryOn, draft.carryOn ?? false, (on) => change({ carryOn: on }));
  return html`<label class="switch">
      <b>${text.lives}</b>
      <select class="field" @change=${choose}>
        ${choices}
      </select>
    </label>
    ${draft.lives === null ? nothing : carryOn}`;
}

function summaryOf(draft: Settings): string {
  const { summary } = text;
  const noGuess = draft.hard ? summary.hard : summary.noGuess;
  const parts = [draft.noGuess ? noGuess : summary.guessing];
  if (!MODES[draft.mode].competitive) parts.push(summary.lives(draft.lives));
  if (draft.hints) parts.push(summary.hints);
  if (draft.suddenDeath && SWITCHES[draft.mode].includes('suddenDeath')) {
    parts.push(summary.suddenDeath);
  }
  return parts.join(' · ');
}
