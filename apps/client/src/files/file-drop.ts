import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pathLinkedIn } from '../app/pasted-link.ts';
import { navigate } from '../app/router.ts';
import type { Wording } from '../language/translated.ts';
import { files } from '../strings/files.ts';
import { site } from '../strings/site.ts';
import { dialog } from '../ui/dialog.ts';
import { LightElement } from '../ui/light-element.ts';
import './file-drop.css';

const text = files.drop;

/** Opens a board or a replay that is chosen here, or dropped or pasted anywhere on the page. */
@customElement('sappers-file-drop')
export class FileDrop extends LightElement {
  @state() private isDragging = false;
  @state() private isTyping = false;
  @state() private problem: Wording | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.whileConnected };
    const hover = (event: DragEvent): void => {
      if (isForField(event)) return;
      event.preventDefault();
      this.isDragging = true;
    };
    window.addEventListener('dragover', hover, options);
    window.addEventListener('dragleave', () => (this.isDragging = false), options);
    window.addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), options);
    window.addEventListener('paste', (event) => this.#receive(event, event.clipboardData), options);
  }

  protected override render(): TemplateResult {
    const choose = (): void => this.querySelector('input')?.click();
    return html`<p class="file-line soft">
        <span>${text.offer}</span>
        <span>
          <button @click=${choose}>${text.choose}</button>
          <button @click=${() => this.#setTyping(true)}>${text.paste}</button>
        </span>
        <input type="file" hidden @change=${(event: Event) => this.#chosen(event)} />
      </p>
      ${this.isTyping ? nothing : this.#problem()}
      ${this.isDragging ? html`<div class="drop-target"><b>${text.release}</b> ${text.formats}</div>` : nothing}
      ${this.isTyping ? dialog(text.paste, this.#form(), () => this.#setTyping(false)) : nothing}`;
  }

  /** A phone has no way to paste but into a field. */
  #form(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#open(this.querySelector('textarea')?.value ?? '');
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="labelled">
        ${text.pasteLabel}
        <textarea
          class="field"
          dir="ltr"
          rows="6"
          spellcheck="false"
          autocapitalize="off"
          required
        ></textarea>
      </label>
      ${this.#problem()}
      <button class="button primary">${text.open}</button>
    </form>`;
  }

  #problem(): unknown {
    return this.problem
      ? html`<p class="notice problem" role="alert">${this.problem()}</p>`
      : nothing;
  }

  #setTyping(isTyping: boolean): void {
    this.isTyping = isTyping;
    this.problem = null;
  }

  #chosen({ target }: Event): void {
    if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
    void this.#open(target.files[0]);
    // So that the same file can be chosen again, once it is mended.
    target.value = '';
  }

  #receive(event: Event, data: DataTransfer | null): void {
    this.isDragging = false;
    const source = data?.files[0] ?? (isForField(event) ? '' : data?.getData('text/plain'));
    if (!source) return;
    event.preventDefault();
    void this.#open(source);
  }

  async #open(source: File | string): Promise<void> {
    const path = typeof source === 'string' ? await pathLinkedIn(source) : null;
    if (path !== null) {
      navigate(path);
      return;
    }
    const reader = await import('./open-file.ts').catch(() => null);
    this.problem = reader ? await reader.openFile(source) : () => site.partMissing;
    await this.updateComplete;
    this.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
  }
}

function isForField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('textarea, input:read-write');
}
