// Rounds of a match in a staged room, played in a few words.
import { LAST_SAFE_CELLS } from './play.ts';
import { StagedRoom } from './staged-room.ts';

export const TABLE_MS = 10_000;
const COUNTDOWN_MS = 3000;

/** A room with these players in its lobby. The first is the host. */
export function openEvening(names, request) {
  const stage = new StagedRoom({ mode: 'race', ...request });
  const players = names.map((name) => stage.enter(name));
  return { stage, players };
}

/** The same, with its first round running. */
export async function startEvening(names, request) {
  const { stage, players } = openEvening(names, request);
  await stage.start(players[0]);
  stage.advance(COUNTDOWN_MS);
  return { stage, players };
}

/** Waits out the table and the countdown. */
export async function nextRound(stage) {
  stage.advance(TABLE_MS);
  await stage.boardArrives();
  stage.advance(COUNTDOWN_MS);
}

/** They clear their boards in this order; those in a list, at one moment. The rest run out of time. */
export function finish(stage, ...order) {
  for (const tied of order) {
    stage.advance(100);
    for (const player of [tied].flat()) player.reveal(...LAST_SAFE_CELLS);
  }
  const { phase, state } = order.flat()[0].round;
  if (phase === 'running') stage.advance(state.closesAt - stage.clock.now());
}

/** As `1 ada 2`: place, name or team, and points. A winner has a star. */
export const tableOf = ({ view }) =>
  view.match.entrants.map(({ place, team, players, points, won }) =>
    [place, team ? `team ${team}` : players[0].name, points + (won ? '*' : '')].join(' '),
  );

export const racersOf = ({ view }) =>
  view.round.players.map(({ seat }) => view.members.find((member) => member.seat === seat).id);
