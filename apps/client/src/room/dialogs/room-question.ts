import type { RoomView } from '@sappers/protocol';
import { nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { confirmDialog } from '../../ui/confirm.ts';
import { LightElement } from '../../ui/light-element.ts';
import { raise } from '../signals.ts';
import type { WeightyCommand } from '../stakes.ts';
import { questionOf } from './questions.ts';

/** Asks before a command that can't be undone. What it says follows the room as that changes. */
@customElement('sappers-room-question')
export class RoomQuestion extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  @property({ attribute: false }) command: WeightyCommand | null = null;
  /** The server's time. */
  @property({ attribute: false }) now = 0;

  protected override render(): unknown {
    if (!this.view || !this.command) return nothing;
    return confirmDialog(questionOf(this.view, this.command, this.now), (isConfirmed) =>
      raise(this, 'room-answer', isConfirmed),
    );
  }
}
