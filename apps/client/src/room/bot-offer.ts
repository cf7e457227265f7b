import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { sends } from './signals.ts';

const WAIT_MS = 8000;

/** Rendered while a public room's host is alone. After a while, it offers to add a bot. */
@customElement('sappers-bot-offer')
export class BotOffer extends LightElement {
  @state() private shown = false;

  protected override firstUpdated(): void {
    setTimeout(() => (this.shown = true), WAIT_MS);
  }

  protected override render(): unknown {
    if (!this.shown) return nothing;
    return html`<div class="banner">
      ${room.botOffer}
      <button class="button small" @click=${sends({ type: 'addBot', strength: 'medium' })}>
        ${icon('bot')}${room.addBot}
      </button>
      <button
        class="button small quiet icon-only"
        aria-label=${site.close}
        @click=${() => (this.shown = false)}
      >
        ${icon('close')}
      </button>
    </div>`;
  }
}
