import { makeRoomLink, type RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { shownLanguage } from '../language/translated.ts';
import { dialogs } from '../strings/dialogs.ts';
import { screenText as text } from '../strings/screen.ts';
import { qrCode } from '../ui/qr-code.ts';
import { roomCode } from '../ui/room-code.ts';

/** The link that the screen may show to everybody who sees it. */
export interface Invitation {
  readonly base: string;
  readonly key: string;
  readonly role: 'play' | 'watch';
}

/** `key` is the one by which the screen was opened. It never learns the other link's. */
export function invitationOf(view: RoomView, base: string, key: string): Invitation | null {
  if (key === view.keys.watch) return { base, key, role: 'watch' };
  return view.room.locked ? null : { base, key, role: 'play' };
}

export function invitationCard(invitation: Invitation, caveat: string | null): TemplateResult {
  const link = makeRoomLink(invitation);
  const code = html`<p>${text.orType(addressOf(invitation))}</p>
    <p class="code">${roomCode(invitation.key)}</p>`;
  return html`<section class="invitation plate">
    <h2>${text.scan[invitation.role]}</h2>
    ${guard([link, shownLanguage()], () => qrCode(link, dialogs.invite.qr))}
    ${invitation.role === 'play' ? code : nothing}
    ${caveat ? html`<p class="caveat">${caveat}</p>` : nothing}
  </section>`;
}

/** For latecomers, once the lobby has gone. */
export function invitationLine(invitation: Invitation | null): unknown {
  if (invitation?.role !== 'play') return nothing;
  return html`<p class="invitation-line">
    <span>${text.joinAt(addressOf(invitation))}</span>
    <b class="code">${roomCode(invitation.key)}</b>
  </p>`;
}

const addressOf = ({ base }: Invitation): string => base.replace(/^https?:\/\/|\/$/g, '');
