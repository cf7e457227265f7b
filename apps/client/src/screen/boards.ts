import { MODES } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import '../board/board-element.ts';
import { ownershipOf, teamsBySeat } from '../board/ownership.ts';
import { nameAt } from '../room/people.ts';
import { placesOf } from '../room/stage/places.ts';
import { boardStrings } from '../strings/board.ts';
import { screenText as text } from '../strings/screen.ts';
import type { DelayedRoom } from './delayed-room.ts';
import { MOST_IN_COLUMN, rowLine } from './ladder.ts';
import type { Row } from './rows.ts';
import type { Wall } from './wall.ts';

const NO_CURSORS = new Map<never, never>();

/** The board that everybody plays on, or the racers' boards that a watcher may see. */
export function boards(view: RoomView, rows: Row[], room: DelayedRoom, wall: Wall): TemplateResult {
  const { settings, boards: all, result } = view.round;
  const [first] = all;
  if (first && MODES[settings.mode].sharedBoard) {
    return html`<div class="shared-board">${board(view, first, null, room.cursors)}</div>`;
  }

  const boardOf = (seat: number): BoardView | undefined => all.find(({ id }) => id === seat);
  // A board that is done has nothing more to show while others are being played.
  const isDone = ({ state }: Row): boolean => !result && (state === 'finished' || state === 'out');
  const ranking = rows
    .filter(({ seat }) => boardOf(seat))
    .toSorted((a, b) => Number(isDone(a)) - Number(isDone(b)))
    .map(({ seat }) => seat);
  const isWide = settings.width > settings.height * 1.3;
  // Standings in two columns leave less room.
  const spots = isWide || rows.length > MOST_IN_COLUMN ? 4 : 6;
  const seats = result ? ranking.slice(0, spots) : wall.follow(ranking, spots, performance.now());
  const columns = isWide && seats.length === 2 ? 1 : Math.ceil(Math.sqrt(seats.length));
  const tile = (seat: number): unknown => {
    const row = rows.find((candidate) => candidate.seat === seat);
    const shown = boardOf(seat);
    if (!row || !shown) return nothing;
    return html`<figure>
      <figcaption>${rowLine(row)}</figcaption>
      ${board(view, shown, row, NO_CURSORS)}
    </figure>`;
  };
  const shape = `--columns: ${columns}; --rows: ${Math.ceil(seats.length / columns)}; --ratio: ${settings.width / settings.height}`;
  return html`<div class="wall" .style=${shape}>${repeat(seats, (seat) => seat, tile)}</div>`;
}

function board(
  view: RoomView,
  shown: BoardView,
  owner: Row | null,
  cursors: DelayedRoom['cursors'],
): TemplateResult {
  const { round } = view;
  const isWon = owner ? owner.state === 'finished' : round.result?.outcome === 'won';
  const teams = teamsBySeat(round.players);
  return html`<sappers-board
    variant="display"
    .label=${owner ? text.boardOf(owner.name) : boardStrings.label}
    .board=${shown}
    .round=${round.id}
    .won=${isWon}
    .nameOf=${(seat: number) => nameAt(view, seat)}
    .ownership=${ownershipOf(round.settings.mode, round.players.length, teams.size > 0)}
    .teams=${teams}
    .ranking=${placesOf(round).map(({ player }) => player.seat)}
    .cursors=${cursors}
  ></sappers-board>`;
}
