import { html, type TemplateResult } from 'lit';
import { languageButton } from '../language/language-choice.ts';
import { site } from '../strings/site.ts';
import { fetched } from '../ui/fetched.ts';
import { icon } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';
import './site-page.css';

/** The header and the column around every page but a room. */
export function sitePage(content: unknown): TemplateResult {
  return html`<div class="site">
    <header class="site-header">
      <a class="brand" href=".">${logo}${site.name}</a>
      <nav aria-label=${site.navigation}>
        <a class="button quiet" href="how-to-play">${icon('help')}<span>${site.howToPlay}</span></a>
        <a class="button quiet" href="me">${icon('person')}<span>${site.me}</span></a>
        <button class="button quiet" @click=${showPreferences}>
          ${icon('sliders')}<span>${site.preferences}</span>
        </button>
        ${languageButton()}
      </nav>
    </header>
    <main tabindex="-1">${content}</main>
  </div>`;
}

export function showPreferences(): void {
  void fetched(import('./preferences-dialog.ts')).then((part) => part?.openPreferences());
}
