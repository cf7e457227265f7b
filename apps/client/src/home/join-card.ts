import { findRoomKey, parseRoomLink } from '@sappers/protocol';
import { ApiError, fetchRoom } from '@sappers/sdk';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { namesThisServer, pathLinkedIn } from '../app/pasted-link.ts';
import { BASE, isStreaming, navigate, watchStreaming } from '../app/router.ts';
import type { Wording } from '../language/translated.ts';
import { requestFailure } from '../strings/errors.ts';
import { home } from '../strings/home.ts';
import { withSubmitted } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';

/** Joins a room by its code, in any case and spacing, or by its pasted link. */
@customElement('sappers-join-card')
export class JoinCard extends LightElement {
  @state() private problem: Wording | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
  }

  protected override render(): TemplateResult {
    const text = home.join;
    return html`<section class="card way-in">
      <h2>${icon('link')}${text.title}</h2>
      <p id="join-help" class="soft ${this.problem ? 'problem' : ''}" aria-live="polite">
        ${this.problem?.() ?? text.text}
      </p>
      <form class="joined" @submit=${withSubmitted(({ value }) => this.#join(value))}>
        <input
          class="field code"
          dir="ltr"
          type=${isStreaming() ? 'password' : 'text'}
          aria-label=${text.label}
          aria-describedby="join-help"
          aria-invalid=${this.problem !== null}
          placeholder=${text.example}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          @input=${() => (this.problem = null)}
        />
        <button class="button">${text.action}</button>
      </form>
    </section>`;
  }

  async #join(typed: string): Promise<void> {
    const key = findRoomKey(typed);
    if (key === null) {
      const path = await pathLinkedIn(typed);
      if (path === null) this.problem = () => home.join.malformed;
      else navigate(path);
      return;
    }
    try {
      await fetchRoom(BASE, key);
      if (this.isConnected) navigate(`r/${key}`);
    } catch (error) {
      const isUnknown = error instanceof ApiError && error.status === 404;
      this.problem = isUnknown ? await whyUnknown(typed) : () => requestFailure(error);
    }
  }
}

async function whyUnknown(typed: string): Promise<Wording> {
  const isElsewhere = parseRoomLink(typed) !== null && !(await namesThisServer(typed));
  return () => (isElsewhere ? home.join.elsewhere : home.join.unknown);
}
