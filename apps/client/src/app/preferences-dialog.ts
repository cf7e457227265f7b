import { html } from 'lit';
import { languageField } from '../language/language-choice.ts';
import '../preferences/preferences-form.ts';
import { site } from '../strings/site.ts';
import { toggle } from '../ui/fields.ts';
import { openDialog } from '../ui/open-dialog.ts';
import { isStreaming, setStreaming } from './router.ts';

export function openPreferences(): void {
  openDialog(() => ({
    title: site.preferences,
    content: html`${languageField()}
      <sappers-preferences></sappers-preferences>
      ${toggle(site.streamer, isStreaming(), setStreaming)}`,
  }));
}
