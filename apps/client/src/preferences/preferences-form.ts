import { html, type TemplateResult } from 'lit';
import { preferenceStrings as text } from '../strings/preferences.ts';
import { toggle, withValue } from '../ui/fields.ts';
import { LightElement } from '../ui/light-element.ts';
import './preferences-form.css';
import { CELL_SIZE, LONG_PRESS_MS, THEMES } from './preferences.ts';
import { preferences, setPreferences, watchPreferences } from './preferences.ts';

const SWITCHES = ['sound', 'flagOnNumber', 'questionMarks'] as const;
const MOUSE_SWITCHES = ['chordOnClick', 'swapButtons'] as const;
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
export class PreferencesForm extends LightElement {
  override connectedCallback(): void {
    super.connectedCallback();
    watchPreferences(() => this.requestUpdate(), this.whileConnected);
  }

  override render(): TemplateResult {
    const current = preferences();
    const { cellSize, longPressMs } = current;
    const switches = (names: readonly (keyof typeof text.switches)[]): TemplateResult[] =>
      names.map((name) =>
        toggle(text.switches[name], current[name], (on) => setPreferences({ [name]: on })),
      );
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
      ${switches(SWITCHES)}
      <div class="for-mouse">${switches(MOUSE_SWITCHES)}</div>
      ${toggle(text.fitCells, cellSize === null, (fits) =>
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
      <div class="for-touch">
        ${renderSlider({
          ...LONG_PRESS_MS,
          label: text.longPress,
          value: longPressMs,
          shown: text.milliseconds(longPressMs),
          step: 25,
          set: (value) => setPreferences({ longPressMs: value }),
        })}
      </div>`;
  }
}

function renderSlider({ label, value, shown, min, max, step, set }: Slider): TemplateResult {
  return html`<label class="slider">
    <b>${label}</b>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${String(value)}
      aria-valuetext=${shown}
      @input=${withValue((value) => set(Number(value)))}
    />
    <span aria-hidden="true">${shown}</span>
  </label>`;
}

customElements.define('sappers-preferences', PreferencesForm);
