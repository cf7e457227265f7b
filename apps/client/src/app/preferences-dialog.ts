import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { languageField } from '../language/language-choice.ts';
import '../preferences/preferences-form.ts';
import { site } from '../strings/site.ts';
import { dialog } from '../ui/dialog.ts';
import { toggle } from '../ui/fields.ts';
import { LightElement } from '../ui/light-element.ts';
import { topDialog } from '../ui/top-dialog.ts';
import { isStreaming, setStreaming } from './router.ts';

/** An element, unlike other dialogs, so that it is drawn again in the language that it chooses. */
@customElement('sappers-preferences-dialog')
class PreferencesDialog extends LightElement {
  protected override render(): TemplateResult {
    const content = html`${languageField()}<sappers-preferences
      ></sappers-preferences> ${toggle(site.streamer, isStreaming(), setStreaming)}`;
    return dialog(site.preferences, content, () => this.remove());
  }
}

export function openPreferences(): void {
  if (!topDialog()) document.body.append(new PreferencesDialog());
}
