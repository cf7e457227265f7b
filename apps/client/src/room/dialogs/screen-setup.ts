import { makeRoomLink, type RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BASE, isStreaming, watchStreaming } from '../../app/router.ts';
import { makeScreenLink } from '../../screen/options.ts';
import { screenText } from '../../strings/screen.ts';
import '../../ui/copy-button.ts';
import { toggle, withValue } from '../../ui/fields.ts';
import { LightElement } from '../../ui/light-element.ts';

const DELAYS_SECONDS = [0, 10, 30, 60, 120];

/** Makes the big screen's link, since the screen itself has no controls. */
@customElement('sappers-screen-setup')
export class ScreenSetup extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** The address at which other devices reach this server. */
  @property() base = BASE;
  @state() private showsCode = true;
  @state() private isTransparent = false;
  @state() private delaySeconds = 0;

  protected override firstUpdated(): void {
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
  }

  protected override render(): unknown {
    if (!this.view) return nothing;
    const text = screenText.setUp;
    const { keys, round, seat } = this.view;
    // A streaming program has a browser of its own, which knows nothing of streamer mode.
    const playKey = isStreaming() ? null : keys.play;
    const key = this.showsCode && playKey !== null ? playKey : keys.watch;
    const { isTransparent, delaySeconds } = this;
    const linkAt = (base: string): string =>
      makeScreenLink(makeRoomLink({ base, key }), { isTransparent, delaySeconds });
    const setTransparent = (on: boolean): void => {
      this.isTransparent = on;
      if (on) this.showsCode = false;
    };
    return html`<div class="stack">
      <p class="soft">${text.text}</p>
      ${playKey === null ? nothing : toggle(text.code, this.showsCode, (on) => (this.showsCode = on))}
      ${toggle(text.transparent, isTransparent, setTransparent)} ${this.#delay()}
      ${round.settings.openBoards && seat !== null ? html`<p class="notice">${text.racing}</p>` : nothing}
      <div class="row">
        <a class="button primary" href=${linkAt(BASE)} target="_blank">${text.open}</a>
        <sappers-copy-button .text=${linkAt(this.base)} .label=${text.copy}></sappers-copy-button>
      </div>
    </div>`;
  }

  #delay(): TemplateResult {
    const { delay, delayOf } = screenText.setUp;
    return html`<label class="switch">
      <b>${delay}</b>
      <select class="field" @change=${withValue((value) => (this.delaySeconds = Number(value)))}>
        ${DELAYS_SECONDS.map((seconds) => html`<option value=${seconds}>${delayOf(seconds)}</option>`)}
      </select>
    </label>`;
  }
}
