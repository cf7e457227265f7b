import { makeRoomLink, type ServerInfo } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { inviteBase } from '../app/invite-base.ts';
import { isStreaming, watchStreaming } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { room } from '../strings/room.ts';
import '../ui/copy-button.ts';
import { LightElement } from '../ui/light-element.ts';

/** One of a room's links, with a button that copies it. */
@customElement('sappers-invite-link')
export class InviteLink extends LightElement {
  @property({ attribute: false }) key = '';
  /** Whether it is the watch link, which streamer mode doesn't hide. */
  @property({ type: Boolean }) watch = false;
  @property() look = '';
  @state() private info: ServerInfo | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
    void serverInfo().then((info) => (this.info = info));
  }

  protected override render(): TemplateResult {
    const { base, caveat } = inviteBase(this.info);
    const link = makeRoomLink({ base, key: this.key });
    return html`<div class="joined">
        <input
          class="field"
          dir="auto"
          readonly
          aria-label=${this.watch ? room.invite.watchLink : room.invite.playLink}
          .value=${isStreaming() && !this.watch ? room.invite.hidden : link}
          @focus=${() => this.querySelector('input')?.select()}
        />
        <sappers-copy-button .text=${link} .look=${this.look}></sappers-copy-button>
      </div>
      ${caveat && !this.watch ? html`<p class="soft">${caveat}</p>` : nothing}`;
  }
}
