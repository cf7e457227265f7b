import type { Challenge, ServerInfo } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { inviteBase } from '../app/invite-base.ts';
import { serverInfo } from '../app/server-info.ts';
import { challengeText } from '../strings/challenge.ts';
import '../ui/copy-button.ts';
import { LightElement } from '../ui/light-element.ts';

const text = challengeText.share;

/** The link with which a player passes a challenge on, in their own name. */
@customElement('sappers-challenge-link')
export class ChallengeLink extends LightElement {
  @property({ attribute: false }) challenge: Challenge | null = null;
  @state() private info: ServerInfo | null = null;

  protected override firstUpdated(): void {
    void serverInfo().then((info) => (this.info = info));
  }

  protected override render(): unknown {
    if (!this.challenge?.own) return nothing;
    const { base, caveat } = inviteBase(this.info);
    const url = `${base}c/${this.challenge.id}/${this.challenge.own.player}`;
    // Closing the system's sheet without sharing rejects, and is no failure.
    const share = (): void => void navigator.share({ url }).catch(() => null);
    const shareButton = html`<button class="button" @click=${share}>${text.send}</button>`;
    return html`<p class="soft">${text.help}</p>
      <div class="joined">
        <input
          class="field"
          dir="ltr"
          readonly
          aria-label=${text.link}
          .value=${url}
          @focus=${() => this.querySelector('input')?.select()}
        />
        <sappers-copy-button .text=${url} look="primary"></sappers-copy-button>
      </div>
      ${caveat ? html`<p class="soft">${caveat}</p>` : nothing}
      ${'share' in navigator ? shareButton : nothing}`;
  }
}
