import { MODE_NAMES, MODES, PRESET_NAMES, presetOf, PRESETS } from '@sappers/model';
import type { BoardSize, ModeName, Preset, Settings } from '@sappers/model';
import { DEFAULT_LIMITS, type SettingsRequest } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { modeNames, modeRules, presetNames } from '../strings/game.ts';
import { settingsText as text } from '../strings/settings.ts';
import { withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import {
  defaultsOf,
  checkDraft,
  nearestMines,
  withMode,
  withSize,
  type DraftCheck,
} from './draft.ts';
import { options } from './options.ts';
import './settings-form.css';

declare global {
  interface HTMLElementEventMap {
    'settings-chosen': CustomEvent<SettingsRequest>;
  }
}

const sameSize = (a: BoardSize, b: BoardSize): boolean =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;

/** Mode, board and options. It says at once what can't be played, and offers a way out. */
@customElement('sappers-settings-form')
export class SettingsForm extends LightElement {
  /** What the form starts from. Later changes are ignored. */
  @property({ attribute: false }) initial = defaultsOf({});
  @property({ attribute: false }) limits = DEFAULT_LIMITS;
  /** In a room with a board that somebody brought: whether these settings would keep it. */
  @property({ attribute: false }) keepsBoard: ((settings: Settings) => boolean) | null = null;
  /** For a page with choices of its own. They take the place of the modes and the options. */
  @property({ attribute: false }) kinds: typeof options | null = null;
  @property({ attribute: false }) modes: readonly ModeName[] = MODE_NAMES;
  /** Further fields, which the form's owner draws and reads. */
  @property({ attribute: false }) more: ((draft: Settings) => unknown) | null = null;
  @property() action = '';
  @property({ type: Boolean }) busy = false;
  @state() private draft = this.initial;
  @state() private custom = false;
  /** What is typed in the size fields, and the draft from before that, which it is scaled from. */
  #typing: { from: Settings; size: Partial<BoardSize> } | null = null;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.draft = this.initial;
    this.custom = this.#isCustom();
  }

  protected override render(): TemplateResult {
    const check = checkDraft(this.draft, this.limits);
    const change = (changed: Partial<Settings>): void => this.#change(changed);
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!check.ok || this.busy) return;
      this.dispatchEvent(new CustomEvent('settings-chosen', { detail: check.request }));
    };
    return html`<form class="settings" novalidate @submit=${submit}>
      ${this.kinds?.(this.draft, change) ?? this.#modes()} ${this.#boards()}
      ${this.kinds ? nothing : options(this.draft, change)} ${this.more?.(this.draft)}
      <div class="remark" role="status">${this.#remark(check)}</div>
      <button class="button primary large" ?disabled=${!check.ok} aria-busy=${this.busy}>
        ${icon('play')}${this.action}
      </button>
    </form>`;
  }

  #modes(): TemplateResult {
    const choices = this.modes.map((mode) => {
      const choose = (): void => {
        const usual = withMode(this.draft, mode);
        const { width, height, mines } = this.draft;
        const onSameBoard = { ...usual, width, height, mines, noGuess: false };
        const keeps = this.keepsBoard?.(this.draft) && this.keepsBoard(onSameBoard);
        this.draft = keeps ? onSameBoard : usual;
        this.#typing =
          sameSize(this.draft, onSameBoard) && this.#typing
            ? { ...this.#typing, from: withMode(this.#typing.from, mode) }
            : null;
        this.custom =
          this.#isCustom() || (this.custom && !sameSize(this.draft, MODES[mode].defaultSize));
      };
      return html`<label class="choice">
        <input type="radio" name="mode" .checked=${mode === this.draft.mode} @change=${choose} />
        ${modeIcon(mode)} <b>${modeNames[mode]}</b> <small>${text.modeMottos[mode]}</small>
      </label>`;
    });
    return html`<fieldset>
      <legend class="eyebrow">${text.mode}</legend>
      <div class="modes">${choices}</div>
      <p class="soft rule">${modeRules[this.draft.mode]}</p>
    </fieldset>`;
  }

  #isCustom(): boolean {
    return !this.#presets().some(([, preset]) => sameSize(preset, this.draft));
  }

  #presets(): [name: string, preset: Preset][] {
    const { defaultSize } = MODES[this.draft.mode];
    if (presetOf(defaultSize) === null) return [[text.usual, defaultSize]];
    return PRESET_NAMES.map((name) => [presetNames[name], PRESETS[name]]);
  }

  #boards(): TemplateResult {
    const choice = (name: string, size: string, checked: boolean, choose: () => void): unknown =>
      html`<label class="choice">
        <input type="radio" name="board" .checked=${checked} @change=${choose} />
        <b>${name}</b> <small>${size}</small>
      </label>`;
    const presets = this.#presets().map(([name, preset]) =>
      choice(name, text.size(preset), !this.custom && sameSize(preset, this.draft), () => {
        this.custom = false;
        this.draft = withSize(this.#typing?.from ?? this.draft, preset, this.limits);
        this.#typing = null;
      }),
    );
    return html`<fieldset>
      <legend class="eyebrow">${text.board}</legend>
      <div class="boards">
        ${presets} ${choice(text.custom, text.anySize, this.custom, () => (this.custom = true))}
      </div>
      ${this.custom ? this.#sizeFields() : nothing}
    </fieldset>`;
  }

  #sizeFields(): TemplateResult {
    const fields = (['width', 'height', 'mines'] as const).map((name) => {
      const value = this.draft[name];
      const change = withValue((typed) => this.#resize({ [name]: Number.parseFloat(typed) }));
      return html`<label class="labelled">
        ${text[name]}
        <input
          class="field"
          type="number"
          inputmode="numeric"
          min=${name === 'mines' ? 1 : 2}
          .value=${Number.isNaN(value) ? '' : String(value)}
          @input=${change}
        />
      </label>`;
    });
    return html`<div class="size">${fields}</div>`;
  }

  #remark(check: DraftCheck): unknown {
    if (check.ok) {
      const { mines } = check.settings;
      const notes = [
        mines !== this.draft.mines && text.minesChanged(this.draft.mines, mines),
        this.keepsBoard && (this.keepsBoard(check.settings) ? text.boardKept : text.boardReplaced),
      ].filter(Boolean);
      return notes.length > 0 ? html`<p class="notice">${notes.join(' ')}</p>` : nothing;
    }
    const { reason, range } = check;
    const remedy = (label: string, apply: () => void): TemplateResult =>
      html`<button type="button" class="button small" @click=${apply}>${label}</button>`;
    const mines = range && nearestMines(this.draft, range);
    const remedies = html`<div class="row">
      ${mines === null ? nothing : remedy(text.useMines(mines), () => this.#resize({ mines }))}
      ${remedy(text.allowGuessing, () => this.#change({ noGuess: false, hard: false }))}
    </div>`;
    return html`<div class="notice stack">
      <p>${range ? text.noGuessRange(range.min, range.max) : text.problems[reason](this.limits)}</p>
      ${reason === 'no-guess-unavailable' ? remedies : nothing}
    </div>`;
  }

  #change(change: Partial<Settings>): void {
    this.draft = { ...this.draft, ...change };
    if (this.#typing) this.#typing.from = { ...this.#typing.from, ...change };
  }

  #resize(typed: Partial<BoardSize>): void {
    const { from, size } = this.#typing ?? { from: this.draft, size: {} };
    this.#typing = { from, size: { ...size, ...typed } };
    this.draft = withSize(from, this.#typing.size, this.limits);
    this.custom = true;
  }
}
