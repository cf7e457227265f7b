import { html, type TemplateResult } from 'lit';
import { preferences } from '../preferences/preferences.ts';
import { controlStrings as text } from '../strings/controls.ts';
import { openDialog } from '../ui/open-dialog.ts';
import './key-list.css';

/** Opens the dialog that lists every key and gesture. */
export function openKeyList(): void {
  openDialog(() => ({ title: text.title, content: keyList() }));
}

function keyList(): TemplateResult {
  const { swapButtons } = preferences();
  return html`<div class="key-list">
    <div>
      <h3 class="eyebrow">${text.keyboard}</h3>
      <dl>${text.keys.map(([keys, does]) => row(caps(keys), does))}</dl>
    </div>
    <div>
      <h3 class="eyebrow">${text.mouse}</h3>
      <dl>
        ${row(text.left, swapButtons ? text.flag : text.reveal)}
        ${row(text.right, swapButtons ? text.reveal : text.flag)}
        ${text.clicks.map(([input, does]) => row(input, does))}
      </dl>
      <h3 class="eyebrow">${text.touch}</h3>
      <dl>${text.gestures.map(([input, does]) => row(input, does))}</dl>
      <p class="soft">${text.chord}</p>
    </div>
  </div>`;
}

function caps(keys: string): TemplateResult {
  return html`<bdi dir="ltr">${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</bdi>`;
}

function row(input: unknown, does: string): TemplateResult {
  return html`<dt>${input}</dt>
    <dd>${does}</dd>`;
}
