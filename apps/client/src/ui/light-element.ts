import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';

/** An element without a shadow root: the page's style sheets, forms and labels reach into it. */
export class LightElement extends LitElement {
  #connection = new AbortController();

  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** Aborts when the element leaves the page. */
  protected get whileConnected(): AbortSignal {
    return this.#connection.signal;
  }

  override connectedCallback(): void {
    this.#connection = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** A page that has been left may still update, and must not rename the one that took its place. */
  protected nameTab(title: string): void {
    if (this.isConnected && document.title !== title) document.title = title;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
