import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { room } from '../strings/room.ts';
import { LightElement } from '../ui/light-element.ts';
import { secondsUntil } from './modes/panel.ts';

/** Counts down to when a public room's round starts without its host. */
@customElement('sappers-auto-start')
export class AutoStart extends LightElement {
  /** Both by the server's clock. */
  @property({ attribute: false }) at = 0;
  @property({ attribute: false }) now: () => number = () => 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override render(): TemplateResult {
    const seconds = Math.max(secondsUntil(this.at, this.now()), 1);
    return html`<p class="soft" role="timer"><b>${room.lobby.startsIn(seconds)}</b></p>`;
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    const msLeft = this.at - this.now();
    if (msLeft <= 0 || !this.isConnected) return;
    this.#timer = setTimeout(() => this.requestUpdate(), (msLeft % 1000) + 1);
  }
}
