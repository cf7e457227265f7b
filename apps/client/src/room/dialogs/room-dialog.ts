import type { RoomView, ServerInfo } from '@sappers/protocol';
import { nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { watchStreaming } from '../../app/router.ts';
import { serverInfo } from '../../app/server-info.ts';
import { dialog } from '../../ui/dialog.ts';
import { LightElement } from '../../ui/light-element.ts';
import { mayShow } from '../permissions.ts';
import { raise } from '../signals.ts';
import type { RoomDialog } from './names.ts';
import { challengeSheet } from './challenge.ts';
import './dialogs.css';
import { matchesSheet, teamsSheet } from './evening.ts';
import { botSheet, gameSheet, roomSheet } from './hosting.ts';
import { inviteSheet, screenSheet } from './invite.ts';
import { memberSheet, removedSheet } from './member.ts';
import { menuSheet } from './menu.ts';
import { renameSheet } from './rename.ts';
import './room-question.ts';
import type { Sheet } from './sheet.ts';

/** Whichever of a room's dialogs is open. It follows the room as that changes. */
@customElement('sappers-room-dialog')
export class RoomDialogElement extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  @property({ attribute: false }) shown: RoomDialog = { name: 'menu' };
  @state() private info: ServerInfo | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
    void serverInfo().then((info) => (this.info = info));
  }

  protected override render(): unknown {
    if (!this.view) return nothing;
    const { title, content } = this.#sheet(this.view);
    return dialog(title, content, () => raise(this, 'room-dialog', null));
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (this.view && !mayShow(this.view, this.shown)) this.querySelector('dialog')?.close();
    if (!changed.has('shown')) return;
    // Waits for the dialog to open. When one dialog replaces another, the focused element is gone.
    queueMicrotask(() => {
      const field = this.querySelector<HTMLInputElement>('input[required]:not([type=number])');
      (field ?? this.querySelector('h2'))?.focus();
      field?.select();
    });
  }

  #sheet(view: RoomView): Sheet {
    const { shown } = this;
    switch (shown.name) {
      case 'menu':
        return menuSheet(view);
      case 'invite':
        return inviteSheet(view, this.info);
      case 'screen':
        return screenSheet(view, this.info);
      case 'rename':
        return renameSheet(view);
      case 'challenge':
        return challengeSheet(view, shown.replay);
      case 'game':
        return gameSheet(view);
      case 'teams':
        return teamsSheet(view);
      case 'matches':
        return matchesSheet(view);
      case 'room':
        return roomSheet(view);
      case 'bot':
        return botSheet();
      case 'member':
        return memberSheet(view, shown.seat);
      case 'removed':
        return removedSheet(view);
    }
  }
}
