import { html, type TemplateResult } from 'lit';
import { setPreferences } from '../preferences/preferences.ts';
import { site } from '../strings/site.ts';
import { withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import './language-choice.css';
import { bestLanguage, LANGUAGE_TAGS, LANGUAGES } from './languages.ts';
import { shownLanguage } from './translated.ts';

/** Its icon and the languages' own names can be found by someone who can't read the page. */
export function languageChoice(): TemplateResult {
  return html`<label class="language-choice">
    ${icon('globe')}<b>${site.language}</b>
    <select @change=${withValue(choose)}>
      ${LANGUAGE_TAGS.map(
        (tag) =>
          html`<option value=${tag} lang=${tag} .selected=${tag === shownLanguage()}>
            ${LANGUAGES[tag]}
          </option>`,
      )}
    </select>
  </label>`;
}

/** Whoever chooses their browser's language goes back to following the browser. */
function choose(tag: string): void {
  setPreferences({ language: tag === bestLanguage(navigator.languages) ? null : tag });
}
