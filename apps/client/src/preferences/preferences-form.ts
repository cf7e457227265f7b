import { css, html, LitElement, type TemplateResult } from 'lit';
import { preferenceStrings as text } from '../strings/preferences.ts';
import { CELL_SIZE, LONG_PRESS_MS, THEMES } from './preferences.ts';
import { preferences, setPreferences, watchPreferences } from './preferences.ts';

const SWITCHES = ['sound', 'chordOnClick', 'questionMarks', 'swapButtons'] as const;
const FIRST_FIXED_CELL_SIZE = 32;

interface Slider {
  readonly label: string;
  readonly value: number;
  readonly shown: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly set: (value: number) => void;
}

/** `<sappers-preferences>`: the remembered settings. Each takes effect as it is changed. */
export class PreferencesForm extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      accent-color: var(--board-flag);
    }
    fieldset {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      gap: 6px;
      min-width: 0;
      margin: 0 0 10px;
      padding: 0;
      border: 0;
    }
    legend {
      margin-bottom: 6px;
      padding: 0;
    }
    label {
      display: flex;
      justify-content: space-between;
      align-items: center;
      gap: 12px;
      min-height: 44px;
      cursor: pointer;
    }
    fieldset label {
      flex-direction: column;
      gap: 6px;
      padding: 10px 0 6px;
      border: 1px solid var(--board-frame);
      border-radius: 10px;
      font-size: 0.875em;
    }
    fieldset label:has(:checked) {
      outline: 2px solid var(--board-flag);
      outline-offset: -1px;
      font-weight: 600;
    }
    input {
      flex: none;
      margin: 0;
      cursor: pointer;
    }
    input:focus-visible {
      outline: 2px solid var(--board-focus);
      outline-offset: 2px;
    }
    [type='range'] {
      flex: 1;
      min-width: 0;
      height: 28px;
    }
    .name,
    .value {
      min-width: 5.5em;
    }
    .value {
      min-width: 3.6em;
      font-variant-numeric: tabular-nums;
      text-align: end;
    }
    @media (forced-colors: none) {
      [type='radio'] {
        appearance: none;
        width: 32px;
        height: 32px;
        border-radius: 7px;
        box-shadow: inset 0 -3px #0004;
      }
      /* Each swatch is a tile of its own theme, whichever is in force. */
      [value='system'] {
        background: linear-gradient(135deg, #d9cdb4 50%, #465976 50%);
      }
      [value='light'] {
        background: #d9cdb4;
      }
      [value='dark'] {
        background: #465976;
      }
      [type='radio'][value='classic'] {
        border-radius: 0;
        background: #c0c0c0;
        box-shadow:
          inset -3px -3px #808080,
          inset 3px 3px #fff;
      }
      [type='checkbox'] {
        appearance: none;
        width: 42px;
        height: 24px;
        border-radius: 12px;
        background: radial-gradient(circle, var(--cell-open) 8.5px, #0000 9.5px) 0 / 24px no-repeat
          var(--board-ink-soft);
      }
      [type='checkbox']:checked {
        background-color: var(--board-flag);
        background-position: 100%;
      }
    }
    @media (prefers-reduced-motion: no-preference) {
      [type='checkbox'] {
        transition: background 0.12s;
      }
    }
  `;

  #connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    watchPreferences(() => this.requestUpdate(), this.#connection.signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  override render(): TemplateResult {
    const current = preferences();
    const { cellSize, longPressMs } = current;
    return html`<fieldset>
        <legend>${text.theme}</legend>
        ${THEMES.map(
          (theme) =>
            html`<label>
              <input
                type="radio"
                name="theme"
                value=${theme}
                .checked=${theme === current.theme}
                @change=${() => setPreferences({ theme })}
              />
              ${text.themes[theme]}
            </label>`,
        )}
      </fieldset>
      ${SWITCHES.map((name) =>
        renderSwitch(text.switches[name], current[name], (on) => setPreferences({ [name]: on })),
      )}
      ${renderSwitch(text.fitCells, cellSize === null, (fits) =>
        setPreferences({ cellSize: fits ? null : FIRST_FIXED_CELL_SIZE }),
      )}
      ${
        cellSize &&
        renderSlider({
          ...CELL_SIZE,
          label: text.cellSize,
          value: cellSize,
          shown: text.pixels(cellSize),
          step: 2,
          set: (value) => setPreferences({ cellSize: value }),
        })
      }
      ${renderSlider({
        ...LONG_PRESS_MS,
        label: text.longPress,
        value: longPressMs,
        shown: text.milliseconds(longPressMs),
        step: 25,
        set: (value) => setPreferences({ longPressMs: value }),
      })}`;
  }
}

function renderSwitch(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label>
    ${label}
    <input type="checkbox" role="switch" .checked=${isOn} @change=${() => set(!isOn)} />
  </label>`;
}

function renderSlider({ label, value, shown, min, max, step, set }: Slider): TemplateResult {
  const slide = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) set(target.valueAsNumber);
  };
  return html`<label>
    <span class="name">${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${String(value)}
      aria-valuetext=${shown}
      @input=${slide}
    />
    <span class="value" aria-hidden="true">${shown}</span>
  </label>`;
}

customElements.define('sappers-preferences', PreferencesForm);
