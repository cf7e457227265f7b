import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isStreaming } from '../app/router.ts';
import { site } from '../strings/site.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';
import { toast } from './toast.ts';

const CONFIRMED_MS = 2000;

@customElement('sappers-copy-button')
export class CopyButton extends LightElement {
  @property({ attribute: false }) text = '';
  /** Says more than “Copy”. */
  @property() label = '';
  /** Classes for the button. */
  @property() look = '';
  @state() private copied = false;

  protected override render(): TemplateResult {
    return html`<button type="button" class="button ${this.look}" @click=${() => this.#copy()}>
      ${icon(this.copied ? 'check' : 'copy')}
      <span aria-live="polite">${this.copied ? site.copied : this.label || site.copy}</span>
    </button>`;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
    } catch {
      // Plain HTTP has no clipboard API.
      if (!this.#copyBySelection()) {
        if (isStreaming()) toast(site.copyFailed);
        else prompt(site.copyByHand, this.text);
        return;
      }
    }
    this.copied = true;
    setTimeout(() => (this.copied = false), CONFIRMED_MS);
  }

  #copyBySelection(): boolean {
    const field = this.appendChild(document.createElement('textarea'));
    field.className = 'visually-hidden';
    field.readOnly = true;
    field.value = this.text;
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works on plain HTTP
    const copied = document.execCommand('copy');
    field.remove();
    this.querySelector('button')?.focus();
    return copied;
  }
}
