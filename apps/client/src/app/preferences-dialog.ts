import { html, render } from 'lit';
import '../preferences/preferences-form.ts';
import { site } from '../strings/site.ts';
import { dialog } from '../ui/dialog.ts';
import { toggle } from '../ui/fields.ts';
import { isStreaming, setStreaming } from './router.ts';

export function openPreferences(): void {
  const holder = document.body.appendChild(document.createElement('div'));
  const content = html`<sappers-preferences></sappers-preferences>
    ${toggle(site.streamer, isStreaming(), setStreaming)}`;
  render(
    dialog(site.preferences, content, () => holder.remove()),
    holder,
  );
}
