import { css, html, LitElement, type TemplateResult } from 'lit';
import { controlStrings as text } from '../strings/controls.ts';

/** A dialog that lists every key and gesture. It opens when added, and removes itself. */
class KeyList extends LitElement {
  static override styles = css`
    dialog {
      box-sizing: border-box;
      width: min(720px, 100vw - 24px);
      padding: 20px 24px;
      border: 1px solid var(--board-frame);
      border-radius: 16px;
      background: var(--cell-open);
      color: var(--board-ink);
      font:
        14px/1.4 system-ui,
        sans-serif;
      box-shadow: 0 16px 48px #0005;
    }
    dialog::backdrop {
      background: #10161f88;
    }
    form {
      display: flex;
      justify-content: space-between;
      align-items: center;
      gap: 12px;
    }
    h2 {
      margin: 0;
      font-size: 20px;
    }
    h3 {
      margin: 16px 0 8px;
      color: var(--board-ink-soft);
      font-size: 12px;
      letter-spacing: 0.08em;
      text-transform: uppercase;
    }
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
      gap: 0 24px;
    }
    dl {
      display: grid;
      grid-template-columns: 112px 1fr;
      align-items: baseline;
      gap: 7px 12px;
      margin: 0;
    }
    dt {
      font-weight: 600;
    }
    dd {
      margin: 0;
    }
    p {
      color: var(--board-ink-soft);
    }
    kbd,
    button {
      border: 1px solid var(--tile-shade);
      border-bottom-width: 2px;
      border-radius: 6px;
      background: var(--cell-pressed);
      color: inherit;
      font:
        600 12px/20px system-ui,
        sans-serif;
    }
    kbd {
      display: inline-block;
      min-width: 14px;
      margin-right: 3px;
      padding: 0 4px;
      text-align: center;
    }
    button {
      padding: 8px 16px;
      font-size: 14px;
      cursor: pointer;
    }
    :focus-visible {
      outline: 2px solid var(--board-focus);
      outline-offset: 2px;
    }
  `;

  override render(): TemplateResult {
    const caps = (keys: string): TemplateResult[] =>
      keys.split(' ').map((key) => html`<kbd>${key}</kbd>`);
    const row = (input: unknown, does: string): TemplateResult =>
      html`<dt>${input}</dt>
        <dd>${does}</dd>`;
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <form method="dialog">
        <h2 id="title">${text.title}</h2>
        <button>${text.close}</button>
      </form>
      <div class="columns">
        <div>
          <h3>${text.keyboard}</h3>
          <dl>${text.keys.map(([keys, does]) => row(caps(keys), does))}</dl>
        </div>
        <div>
          <h3>${text.mouse}</h3>
          <dl>${text.clicks.map(([input, does]) => row(input, does))}</dl>
          <h3>${text.touch}</h3>
          <dl>${text.gestures.map(([input, does]) => row(input, does))}</dl>
          <p>${text.chord}</p>
        </div>
      </div>
    </dialog>`;
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }
}

customElements.define('sappers-key-list', KeyList);

export function openKeyList(parent: ParentNode): void {
  if (!parent.querySelector('sappers-key-list')) parent.append(new KeyList());
}
