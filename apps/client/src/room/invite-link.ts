import { makeRoomLink, type ServerInfo } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BASE, isStreaming, watchStreaming } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { room } from '../strings/room.ts';
import '../ui/copy-button.ts';
import { LightElement } from '../ui/light-element.ts';

interface InviteBase {
  readonly base: string;
  /** Who can't use a link to it. */
  readonly caveat: string | null;
}

/** The address at which others can reach this server, as far as that is known. */
export function inviteBase(info: ServerInfo | null): InviteBase {
  const asBase = (url: string): string => url.replace(/\/?$/, '/');
  if (info?.publicUrl) return { base: asBase(info.publicUrl), caveat: null };
  const isLoopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  if (!info || !isLoopback) return { base: BASE, caveat: null };
  if (info.inContainer) return { base: BASE, caveat: room.invite.container };
  if (info.lanUrl) return { base: asBase(info.lanUrl), caveat: room.invite.lanOnly };
  return { base: BASE, caveat: room.invite.loopback };
}

/** One of a room's links, with a button that copies it. */
@customElement('sappers-invite-link')
export class InviteLink extends LightElement {
  @property({ attribute: false }) key = '';
  /** The watch link needs no hiding from a stream. */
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
