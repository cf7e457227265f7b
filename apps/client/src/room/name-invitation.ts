import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { recall, remember } from '../app/storage.ts';
import { lobbyText } from '../strings/lobby.ts';
import { site } from '../strings/site.ts';
import { LightElement } from '../ui/light-element.ts';
import { request } from './signals.ts';

const text = lobbyText.name;

/** Invites a guest to replace the name that they were given. It holds nothing up. */
@customElement('sappers-name-invitation')
export class NameInvitation extends LightElement {
  @property() name = '';
  @property({ type: Number }) most = 0;
  /** Read once, so that the field doesn't vanish from under a finger. */
  readonly #isWanted = recall('named') === null;
  #page: Element | null = null;
  #sent = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.#page = this.closest('sappers-room-page');
  }

  /** The round may start while they type. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.#save();
  }

  protected override render(): unknown {
    if (!this.#isWanted) return nothing;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#save();
    };
    return html`<form class="joined" @submit=${submit}>
      <label class="labelled">
        ${text.invitation(this.name)}
        <input
          class="field"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          placeholder=${text.placeholder}
          pattern=".{0,${this.most}}"
          title=${site.atMost(this.most)}
          @change=${() => this.#save()}
        />
      </label>
      <button class="button">${site.save}</button>
    </form>`;
  }

  async #save(): Promise<void> {
    const field = this.querySelector('input');
    const name = field?.value.trim();
    if (!name || name === this.#sent || !field?.reportValidity()) return;
    this.#sent = name;
    const { ok } = await request(this.#page, { type: 'rename', name });
    if (ok) remember('named', 'yes');
    else this.#sent = '';
  }
}
