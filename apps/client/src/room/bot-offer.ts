import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { present } from './people.ts';
import { mayAddBot } from './permissions.ts';
import { sends } from './signals.ts';

const WAIT_MS = 8000;

/** For the host of a public room who is alone in it. */
export function botOffer(view: RoomView): unknown {
  const isWanted = view.room.public && mayAddBot(view) && present(view).length === 1;
  return isWanted ? html`<sappers-bot-offer role="status"></sappers-bot-offer>` : nothing;
}

/** After a while, it offers to add a bot. */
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
