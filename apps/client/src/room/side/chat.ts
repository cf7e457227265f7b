import { parseCellName, type Grid } from '@sappers/model';
import type { Line, Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { timeOfDay } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { badge } from '../../ui/badge.ts';
import { withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { isKnownLine, spokenLine } from '../lines.ts';
import { memberAt } from '../people.ts';
import { raises, request } from '../signals.ts';
import './chat.css';
import { foldHitRuns, type Entry } from './hit-runs.ts';

const CELL_NAME = /\b([a-z]{1,3}\d{1,4})\b/i;

/** The chat, with the room's notices among its lines. */
@customElement('sappers-chat')
export class Chat extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;

  protected override render(): unknown {
    const { view } = this;
    if (!view) return nothing;
    const { lines, members, round } = view;
    const draw = (): unknown =>
      foldHitRuns(lines.filter(isKnownLine)).map((entry) => entryOf(view, entry));
    // The page reads new lines aloud itself, since this log may be folded away.
    return html`<div
        class="log"
        role="log"
        aria-live="off"
        aria-label=${room.side.chat}
        tabindex="0"
      >
        <div>${guard([lines, members, round.settings], draw)}</div>
      </div>
      ${this.#form(view)}`;
  }

  #form(view: RoomView): unknown {
    const me = memberAt(view, view.seat);
    if (!me || !view.limits.chat) return nothing;
    if (me.muted) return html`<p class="notice">${room.side.mutedNote}</p>`;
    return html`<form class="joined" @submit=${withSubmitted((field) => this.#say(field))}>
      <input
        class="field"
        dir="auto"
        aria-label=${room.side.message}
        placeholder=${room.side.placeholder}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="button icon-only" aria-label=${room.side.send}>${icon('send')}</button>
    </form>`;
  }

  async #say(field: HTMLInputElement): Promise<void> {
    const text = field.value.trim();
    if (text === '') return;
    field.value = '';
    this.querySelector('.log')?.scrollTo(0, 0);
    const answer = await request(this, { type: 'chat', text });
    if (!answer.ok) field.value ||= text;
  }
}

function entryOf({ members, round }: RoomView, { line: written, run }: Entry): TemplateResult {
  const authorOf = ({ player }: Line): Member | undefined =>
    members.find(({ id }) => id === player);
  const nameIn = (line: Line): string => authorOf(line)?.name ?? line.name;
  const line = { ...written, name: nameIn(written) };
  const time = html`<time>${timeOfDay(line.at, Date.now())}</time>`;
  if (line.kind === 'hit') {
    const where = line.text && html` · ${linked(round.settings, line.text)}`;
    const hit = run
      ? room.side.manyHits([...new Set(run.toReversed().map(nameIn))])
      : room.side.notices.hit(line.name, '');
    return html`<p class="event hit">${icon('mine')}<span>${hit}${where}</span>${time}</p>`;
  }
  if (line.kind !== 'chat') {
    return html`<p class="event">${icon('person')}<span>${spokenLine(line)}</span>${time}</p>`;
  }

  const author = authorOf(line);
  return html`<div class="said">
    ${author ? badge(author.seat, line.name) : icon('person')}
    <bdi class="clipped">${line.name}</bdi> ${time}
    <p dir="auto">${linked(round.settings, line.text)}</p>
  </div>`;
}

/** Makes each name of a cell a button that points it out. */
function linked(grid: Grid, text: string): unknown[] {
  return text.split(CELL_NAME).map((part, index) => {
    const cell = index % 2 === 1 ? parseCellName(grid, part) : null;
    if (cell === null) return part;
    return html`<button class="cell-link" @click=${raises('show-cell', cell)}>${part}</button>`;
  });
}
