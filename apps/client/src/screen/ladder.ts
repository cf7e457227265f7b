import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { colourNumberOf } from '../board/player-colour.ts';
import { prefersReducedMotion } from '../board/viewport.ts';
import { teamSign } from '../match/team-sign.ts';
import { peopleText } from '../strings/people.ts';
import { room } from '../strings/room.ts';
import { screenText as text } from '../strings/screen.ts';
import { badge } from '../ui/badge.ts';
import { icon, type IconName } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { fit } from './fit.ts';
import './ladder.css';
import type { Row } from './rows.ts';

/** More rows in a column than this can't be read across a room. */
export const MOST_IN_COLUMN = 20;
/** Up to this many, one more column would make the type no larger. */
const EASY_IN_COLUMN = { players: 10, teams: 4 };
const SLIDE = { duration: 450, easing: 'ease-in-out', composite: 'add' } as const;

/** A function, since the language may change. */
const signs = (): Partial<Record<NonNullable<Row['state']>, [IconName, string]>> => ({
  finished: ['check', room.hud.cleared],
  frozen: ['snow', room.hud.isFrozen],
  turn: ['target', text.onTurn],
  out: ['close', peopleText.out],
});

/** Standings that fill their box and never scroll. A row slides to its new place. */
@customElement('sappers-ladder')
export class Ladder extends LightElement {
  @property({ attribute: false }) rows: readonly Row[] = [];
  @property({ attribute: false }) mostColumns = 1;
  @property({ attribute: false }) mostInColumn = MOST_IN_COLUMN;
  readonly #spots = new WeakMap<Element, { left: number; top: number }>();

  protected override render(): TemplateResult {
    const { rows, mostColumns, mostInColumn } = this;
    const kind = rows.some(({ team }) => team !== null) ? 'teams' : 'players';
    const columns = Math.max(
      Math.min(Math.ceil(rows.length / EASY_IN_COLUMN[kind]), mostColumns),
      1,
    );
    const spots = columns * mostInColumn;
    const shown = rows.length > spots ? rows.slice(0, spots - 1) : rows;
    const rest = rows.length - shown.length;
    const perColumn = Math.max(Math.ceil(Math.min(rows.length, spots) / columns), 1);
    return html`<ol
      aria-label=${room.hud.standings}
      class="of-${kind}"
      .style=${`--columns: ${columns}; --rows: ${perColumn}`}
    >
      ${repeat(shown, ({ key }) => key, listItem)}
      ${rest > 0 ? html`<li class="rest">${text.more(rest)}</li>` : nothing}
    </ol>`;
  }

  protected override updated(): void {
    fit([...this.querySelectorAll<HTMLElement>('.mates')]);
    const items = [...this.querySelectorAll('li')].map((item) => ({
      item,
      left: item.offsetLeft,
      top: item.offsetTop,
    }));
    for (const { item, left, top } of items) {
      const before = this.#spots.get(item);
      this.#spots.set(item, { left, top });
      // A row that changes column would cross the whole screen.
      if (before?.left !== left || before.top === top || prefersReducedMotion()) continue;
      item.animate({ translate: [`0 ${before.top - top}px`, '0 0'] }, SLIDE);
    }
  }
}

function listItem(row: Row): TemplateResult {
  const mates = row.mates.map(
    ({ name, value }) => html`<span><bdi>${name}</bdi> <b>${value}</b></span>`,
  );
  return html`<li>
    ${rowLine(row)} ${mates.length > 0 ? html`<div class="mates"><p>${mates}</p></div>` : nothing}
  </li>`;
}

/** A row's place, name and figure, over its bar. */
export function rowLine(row: Row): TemplateResult {
  const { place, name, seat, team, value, share, gain, state } = row;
  const sign = state && signs()[state];
  return html`<div
    class="row-line"
    data-player=${team === null ? colourNumberOf(seat) : nothing}
    data-team=${team ?? nothing}
    data-state=${state ?? nothing}
    .style=${`--share: ${share}`}
  >
    ${place === null ? nothing : html`<span class="rank" data-place=${place}>${place}</span>`}
    ${team === null ? badge(seat, name) : teamSign(team)}
    <bdi class="name clipped">${name}</bdi>
    ${sign ? html`<span class="mark" role="img" aria-label=${sign[1]}>${icon(sign[0])}</span>` : nothing}
    ${gain ? html`<span class="gain">${gain}</span>` : nothing}
    <b class="value">${value}</b>
  </div>`;
}
