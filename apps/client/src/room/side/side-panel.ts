import type { RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { peopleText } from '../../strings/people.ts';
import { room } from '../../strings/room.ts';
import { fetched } from '../../ui/fetched.ts';
import { LightElement } from '../../ui/light-element.ts';
import { newestMessageIn } from '../lines.ts';
import { smallScreen } from '../small-screen.ts';
import './chat.ts';
import { roster } from './roster.ts';
import './side-panel.css';

type Tab = 'players' | 'chat' | 'result' | 'rounds';

/** Who is here, with the chat, the result and past rounds. On a small screen, one at a time. */
@customElement('sappers-side-panel')
export class SidePanel extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** Whether it is unfolded. */
  @property({ type: Boolean }) open = false;
  /** The newest message when the page opened. That one and those before it count as read. */
  @property({ attribute: false }) seenAtStart = -1;
  @state() private chosen: Tab = 'players';
  #hadResult = false;
  #lastRead = -1;

  showResult(): void {
    this.#choose('result');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    smallScreen.addEventListener('change', () => this.requestUpdate(), {
      signal: this.whileConnected,
    });
  }

  protected override willUpdate(): void {
    const { view } = this;
    if (!view) return;
    this.#followResult(view);
    const isReading = this.#tabs.shown === 'chat' && this.open;
    if (isReading) this.#lastRead = newestMessageIn(view);
  }

  protected override render(): unknown {
    const { view } = this;
    if (!view) return nothing;
    const { tabs, shown: tab } = this.#tabs;
    const hasUnread = newestMessageIn(view) > Math.max(this.#lastRead, this.seenAtStart);
    const archive = html`<sappers-archive .view=${view} .shown=${tab}></sappers-archive>`;
    return html`<aside aria-label=${room.panel}>
      ${smallScreen.matches ? nothing : roster(view)}
      <div class="segments">
        ${tabs.map((name) => this.#tab(view, name, name === tab, name === 'chat' && hasUnread))}
      </div>
      ${tab === 'players' ? roster(view) : nothing}
      <sappers-chat .view=${view} ?hidden=${tab !== 'chat'}></sappers-chat>
      ${tab === 'result' || tab === 'rounds' ? archive : nothing}
    </aside>`;
  }

  #tab(view: RoomView, tab: Tab, isChosen: boolean, hasUnread: boolean): TemplateResult {
    const label = tab === 'chat' && !view.limits.chat ? peopleText.feed : peopleText[tab];
    const dot = html`<span data-unread role="img" aria-label=${room.unread}></span>`;
    return html`<button
      aria-pressed=${isChosen}
      ?disabled=${tab === 'result' && !view.round.result}
      @click=${() => this.#choose(tab)}
    >
      ${label}${hasUnread ? dot : nothing}
    </button>`;
  }

  /** A new result takes the chat's place, unless a message is being typed or a match's table tells it. */
  #followResult({ round, match }: RoomView): void {
    const isNew = round.result !== null && !this.#hadResult;
    this.#hadResult = round.result !== null;
    if (!round.result && this.chosen === 'result') this.chosen = 'chat';
    const isTyping =
      this.querySelector('sappers-chat input:is(:focus, :not(:placeholder-shown))') !== null;
    // The first update may be for somebody who has asked for the result.
    if (isNew && !isTyping && !(match && this.hasUpdated)) this.#choose('result');
  }

  #choose(tab: Tab): void {
    this.chosen = tab;
    if (tab === 'result' || tab === 'rounds') void fetched(import('./archive.ts'));
  }

  get #tabs(): { tabs: Tab[]; shown: Tab } {
    const tabs: Tab[] = ['chat', 'result', 'rounds'];
    if (smallScreen.matches) tabs.unshift('players');
    return { tabs, shown: tabs.includes(this.chosen) ? this.chosen : 'chat' };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sappers-side-panel': SidePanel;
  }
}
