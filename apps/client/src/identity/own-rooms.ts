import { MODES } from '@sappers/model';
import type { OwnRoom } from '@sappers/protocol';
import { fetchOwnRooms, forgetRoom } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { keepFresh } from '../app/keep-fresh.ts';
import { withoutKeys } from '../app/key-text.ts';
import { BASE, isStreaming, navigate, watchStreaming } from '../app/router.ts';
import { requestFailure } from '../strings/errors.ts';
import { gameName, timeOfDay } from '../strings/game.ts';
import { ownRoomsText as text } from '../strings/own-rooms.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import { toast } from '../ui/toast.ts';
import './own-rooms.css';

const REFRESH_MS = 15_000;
const MOST_IN_BRIEF = 3;
/** What follows the list on the page waits this long for it, so as not to be pushed down. */
const LONGEST_WAIT_MS = 1000;

/** The rooms where this player has a seat. Once shown, none moves, comes or goes. */
@customElement('sappers-own-rooms')
export class OwnRooms extends LightElement {
  /** Shows only the first few. */
  @property({ type: Boolean }) brief = false;
  /** For the style sheet. A list that comes `late` goes to the page's end, where it moves nothing. */
  @property({ reflect: true }) arrival: 'awaited' | 'timely' | 'late' = 'awaited';
  @state() private rooms: readonly OwnRoom[] = [];
  @state() private forgotten: readonly string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
    keepFresh(() => this.#load(), REFRESH_MS, this.whileConnected);
    setTimeout(() => this.#stopWaiting('late'), LONGEST_WAIT_MS);
  }

  protected override render(): unknown {
    const { rooms, brief } = this;
    if (rooms.length === 0) return nothing;
    const shown = brief ? rooms.slice(0, MOST_IN_BRIEF) : rooms;
    return html`<section class="stack" aria-label=${text.title}>
      <div class="row">
        <h2 class="eyebrow">${text.title}</h2>
        ${shown.length < rooms.length ? html`<a href="me">${text.all}</a>` : nothing}
      </div>
      <ul>
        ${shown.map((room) => this.#card(room))}
      </ul>
    </section>`;
  }

  #card(room: OwnRoom): TemplateResult {
    const { id, title, settings, present, visitedAt, cleared } = room;
    const safe = (words: string): string => (isStreaming() ? withoutKeys(words, id) : words);
    const name = safe(title) || gameName(settings);
    const isForgotten = this.forgotten.includes(id);
    const company =
      present.length > 0
        ? html`<span class="company">${text.present(present.map(safe))}</span>`
        : html`<span class="soft">${text.visited(timeOfDay(visitedAt, Date.now()))}</span>`;
    const content = html`${modeIcon(settings.mode)}
      <span class="about">
        <bdi class="clipped">${name}</bdi>
        ${isForgotten ? html`<span class="soft" role="status">${text.forgotten}</span>` : company}
        <span class="soft stands">
          ${stateOf(room)}
          ${hasBoardUnderWay(room) ? html`<progress value=${cleared} aria-hidden="true"></progress>` : nothing}
        </span>
      </span>`;
    // A link's address would show in the browser's status bar.
    const back = isStreaming()
      ? html`<button class="back" @click=${() => navigate(`r/${id}`)}>${content}</button>`
      : html`<a class="back" href="r/${id}">${content}</a>`;
    return html`<li ?data-forgotten=${isForgotten}>
      ${back}
      <button
        class="button quiet icon-only"
        aria-label=${text.forget(name)}
        title=${text.forget(name)}
        aria-disabled=${isForgotten}
        @click=${() => this.#forget(id)}
      >
        ${icon(isForgotten ? 'check' : 'close')}
      </button>
    </li>`;
  }

  async #load(): Promise<void> {
    const fresh = await fetchOwnRooms(BASE, playerToken()).catch(() => []);
    this.rooms =
      this.rooms.length === 0
        ? fresh.toSorted((a, b) => appealOf(b) - appealOf(a))
        : this.rooms.map((room) => fresh.find(({ id }) => id === room.id) ?? room);
    this.#stopWaiting(fresh.length > 0 ? 'timely' : 'late');
  }

  #stopWaiting(arrival: 'timely' | 'late'): void {
    if (this.arrival === 'awaited') this.arrival = arrival;
  }

  async #forget(id: string): Promise<void> {
    try {
      await forgetRoom(BASE, playerToken(), id);
      this.forgotten = [...this.forgotten, id];
    } catch (error) {
      toast(requestFailure(error));
    }
  }
}

const hasBoardUnderWay = ({ phase, settings, cleared }: OwnRoom): boolean =>
  phase === 'running' && !MODES[settings.mode].competitive && cleared > 0;

/** Rooms with people in them come first, and then those with a board to finish. */
const appealOf = (room: OwnRoom): number =>
  room.present.length > 0 ? 2 : Number(hasBoardUnderWay(room));

function stateOf(room: OwnRoom): string {
  if (hasBoardUnderWay(room)) return text.cleared(room.cleared);
  if (room.phase === 'ended') return text.ended;
  const isOn = MODES[room.settings.mode].competitive && room.phase !== 'lobby';
  return isOn ? text.racing : text.waiting;
}
