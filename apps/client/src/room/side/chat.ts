import { parseCellName, type Grid, type Team } from '@sappers/model';
import type { Line, Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { shownLanguage } from '../../language/translated.ts';
import { teamSign } from '../../match/team-sign.ts';
import { evening } from '../../strings/evening.ts';
import { timeOfDay } from '../../strings/game.ts';
import { peopleText } from '../../strings/people.ts';
import { room } from '../../strings/room.ts';
import { teamName } from '../../strings/teams.ts';
import { badge } from '../../ui/badge.ts';
import { withSubmitted } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { shownLines, spokenLine } from '../lines.ts';
import { memberAt } from '../people.ts';
import { raises, request } from '../signals.ts';
import './chat.css';
import { foldHitRuns, type Entry } from './hit-runs.ts';

const CELL_NAME = /\b([a-z]{1,3}\d{1,4})\b/i;

/** The chat, with the room's notices among its lines. */
@customElement('sappers-chat')
export class Chat extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  @state() private isToTeam = false;

  protected override render(): unknown {
    const { view } = this;
    if (!view) return nothing;
    const { lines, members, former, round } = view;
    const draw = (): unknown => foldHitRuns(shownLines(view)).map((entry) => entryOf(view, entry));
    // The page reads new lines aloud itself, since this log may be folded away.
    return html`<div
        class="log"
        role="log"
        aria-live="off"
        aria-label=${peopleText.chat}
        tabindex="0"
      >
        <div>${guard([lines, members, former, round.settings, shownLanguage()], draw)}</div>
      </div>
      ${this.#form(view)}`;
  }

  #form(view: RoomView): unknown {
    const me = memberAt(view, view.seat);
    if (!me || !view.limits.chat) return nothing;
    if (me.muted) return html`<p class="notice">${peopleText.mutedNote}</p>`;
    const team = this.isToTeam ? me.team : undefined;
    const say = withSubmitted((field) => this.#say(field, team !== undefined));
    return html`<form class="joined" data-team=${team ?? nothing} @submit=${say}>
      <input
        class="field"
        dir="auto"
        aria-label=${peopleText.message}
        placeholder=${team ? evening.chat.placeholder(teamName(team)) : peopleText.placeholder}
        autocomplete="off"
        enterkeyhint="send"
      />
      ${me.team ? this.#teamSwitch(me.team) : nothing}
      <button class="button icon-only" aria-label=${peopleText.send}>${icon('send')}</button>
    </form>`;
  }

  #teamSwitch(team: Team): TemplateResult {
    const flip = (): void => {
      this.isToTeam = !this.isToTeam;
      this.querySelector('input')?.focus();
    };
    return html`<button
      type="button"
      class="button icon-only"
      aria-label=${evening.chat.toggle}
      title=${evening.chat.toggle}
      aria-pressed=${this.isToTeam}
      @click=${flip}
    >
      ${teamSign(team)}
    </button>`;
  }

  async #say(field: HTMLInputElement, team: boolean): Promise<void> {
    const text = field.value.trim();
    if (text === '') return;
    field.value = '';
    this.querySelector('.log')?.scrollTo(0, 0);
    const answer = await request(this, { type: 'chat', text, ...(team && { team }) });
    if (!answer.ok) field.value ||= text;
  }
}

function entryOf(
  { members, former, round }: RoomView,
  { line: written, run }: Entry,
): TemplateResult {
  const authorOf = ({ player }: Line): Member | undefined =>
    members.find(({ id }) => id === player);
  // A line holds the name of its time, which its author may have changed since.
  const nameIn = (line: Line): string =>
    (authorOf(line) ?? former.find(({ id }) => id === line.player))?.name ?? line.name;
  const line = { ...written, name: nameIn(written) };
  const time = html`<time>${timeOfDay(line.at, Date.now())}</time>`;
  if (line.kind === 'hit') {
    const where = line.text && html` · ${linked(round.settings, line.text)}`;
    const hit = run
      ? peopleText.manyHits([...new Set(run.toReversed().map(nameIn))])
      : room.lines.notices.hit(line.name, '');
    return html`<p class="event hit">${icon('mine')}<span>${hit}${where}</span>${time}</p>`;
  }
  if (line.kind !== 'chat') {
    return html`<p class="event">${icon('person')}<span>${spokenLine(line)}</span>${time}</p>`;
  }

  const author = authorOf(line);
  return html`<div class="said" data-team=${line.team ?? nothing}>
    ${author ? badge(author.seat, line.name) : icon('person')}
    ${line.team ? html`<span>${evening.chat.author(line.name, teamName(line.team))}</span>` : html`<bdi class="clipped">${line.name}</bdi>`}
    ${time}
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
