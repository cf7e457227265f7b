import { html, type TemplateResult } from 'lit';
import { setPreferences } from '../preferences/preferences.ts';
import { site } from '../strings/site.ts';
import { withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import './language-choice.css';
import { bestLanguage, LANGUAGE_TAGS, LANGUAGES } from './languages.ts';
import { shownLanguage } from './translated.ts';

/** For the header. Somebody who can't read the page finds its globe, and then their language. */
export function languageButton(): TemplateResult {
  return html`<div class="button quiet picker">
    ${icon('globe')}<span aria-hidden="true" translate="no">${LANGUAGES[shownLanguage()]}</span>
    ${languageList()}
  </div>`;
}

export function languageField(): TemplateResult {
  return html`<label class="language-field">
    ${icon('globe')}<b>${site.language}</b>${languageList()}
  </label>`;
}

function languageList(): TemplateResult {
  const options = LANGUAGE_TAGS.map(
    (tag) =>
      html`<option value=${tag} lang=${tag} translate="no" .selected=${tag === shownLanguage()}>
        ${LANGUAGES[tag]}
      </option>`,
  );
  return html`<select class="field" aria-label=${site.language} @change=${withValue(choose)}>
    ${options}
  </select>`;
}

/** Whoever chooses their browser's language goes back to following the browser. */
function choose(tag: string): void {
  setPreferences({ language: tag === bestLanguage(navigator.languages) ? null : tag });
}
