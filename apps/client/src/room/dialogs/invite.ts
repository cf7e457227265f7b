import { makeRoomLink, type RoomView, type ServerInfo } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { inviteBase } from '../../app/invite-base.ts';
import { isStreaming, setStreaming } from '../../app/router.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { room } from '../../strings/room.ts';
import { screenText } from '../../strings/screen.ts';
import { site } from '../../strings/site.ts';
import { toggle } from '../../ui/fields.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { roomCode } from '../../ui/room-code.ts';
import '../invite-link.ts';
import './screen-setup.ts';
import type { Sheet } from './sheet.ts';

const text = dialogs.invite;

export function inviteSheet({ keys, room: { locked } }: RoomView, info: ServerInfo | null): Sheet {
  const watching = html`<div class="stack watch-link">
    <h3>${room.invite.watchLink}</h3>
    <p class="soft">${text.watchHelp}</p>
    <sappers-invite-link .key=${keys.watch} watch></sappers-invite-link>
  </div>`;
  if (keys.play === null) return { title: text.watchTitle, content: watching };

  const link = makeRoomLink({ base: inviteBase(info).base, key: keys.play });
  const content = html`${locked ? html`<p class="notice">${room.invite.locked}</p>` : nothing}
    <sappers-invite-link .key=${keys.play} look="primary"></sappers-invite-link>
    ${isStreaming() ? nothing : inPerson(link, keys.play)}
    <hr />
    ${watching} ${toggle(site.streamer, isStreaming(), setStreaming)}`;
  return { title: text.title, content };
}

export function screenSheet(view: RoomView, info: ServerInfo | null): Sheet {
  const content = html`<sappers-screen-setup
    .view=${view}
    .base=${inviteBase(info).base}
  ></sappers-screen-setup>`;
  return { title: screenText.title, content };
}

function inPerson(url: string, key: string): TemplateResult {
  // Closing the system's sheet without sharing rejects, and is no failure.
  const share = (): void => void navigator.share({ title: site.title, url }).catch(() => null);
  const shareButton = html`<button class="button small" @click=${share}>${text.share}</button>`;
  return html`<div class="in-person">
    ${qrCode(url, text.qr)}
    <div>
      <h3 class="eyebrow">${text.code}</h3>
      <p class="room-code">${roomCode(key)}</p>
      <p class="soft">${text.codeHelp}</p>
      ${'share' in navigator ? shareButton : nothing}
    </div>
  </div>`;
}
