import { MODES, type Progress, type Seat } from '@sappers/model';
import { isTry, type Match, type Member, type RoomView } from '@sappers/protocol';
import { formerPlayer } from '../strings/game.ts';

export function memberAt(view: RoomView, seat: Seat | null): Member | undefined {
  return view.members.find((member) => member.seat === seat);
}

export function nameAt(view: RoomView, seat: Seat | null): string {
  const known = memberAt(view, seat) ?? view.former.findLast((gone) => gone.seat === seat);
  if (known) return known.name;
  const winner = winnerAt(view, seat);
  return winner === undefined ? formerPlayer() : nameOfPlayer(view, winner);
}

/** By public id. Somebody whom `former` doesn't list is known for as long as the chat has a line of theirs. */
export function nameOfPlayer({ members, former, lines }: RoomView, id: string): string {
  const known = [...members, ...former].find((candidate) => candidate.id === id);
  return (known ?? lines.findLast(({ player }) => player === id))?.name ?? formerPlayer();
}

/** Whether the room has dropped somebody's name between two views, as when they delete their data. */
export function hasForgotten(before: RoomView, after: RoomView): boolean {
  if (before.members === after.members && before.former === after.former) return false;
  const known = new Set([...after.members, ...after.former].map(({ id }) => id));
  return [...before.members, ...before.former].some(({ id }) => !known.has(id));
}

/** A result has only seats, but the history has the public id of its winner. */
function winnerAt({ round, history }: RoomView, seat: Seat | null): string | undefined {
  const winners = history.find(({ replay }) => replay === round.replay)?.winners ?? [];
  const standing = round.result?.standings.find((candidate) => candidate.seat === seat);
  return standing?.place === 1 && winners.length === 1 ? winners[0] : undefined;
}

export function progressAt(view: RoomView, seat: Seat | null): Progress | undefined {
  return view.round.players.find((player) => player.seat === seat);
}

/** The player in this seat, with their teammates. */
export function sideOf(view: RoomView, seat: Seat | null): Progress[] {
  const team = progressAt(view, seat)?.team;
  return view.round.players.filter((player) =>
    team ? player.team === team : player.seat === seat,
  );
}

export const isHost = (view: RoomView): boolean =>
  view.seat !== null && view.seat === view.room.host;

/** A challenge or the daily board gives one try, with no bot and no other game until it is over. */
export const isTryOpen = ({ round }: RoomView): boolean =>
  isTry(round.origin) && round.phase !== 'ended';

export const present = (view: RoomView): Member[] => view.members.filter(({ online }) => online);

/** Those who are here and not sitting out. */
export const willing = (view: RoomView): Member[] =>
  present(view).filter(({ sittingOut }) => !sittingOut);

export const matchUnderWay = ({ match }: RoomView): Match | null => (match?.ending ? null : match);

/** Whether the page needs its part for teams, matches and sitting out. */
export function hasEvening(view: RoomView): boolean {
  const { teams, match } = view.room;
  return Boolean(teams ?? match ?? view.match ?? memberAt(view, view.seat)?.sittingOut);
}

/** Whether another person has a seat, here or away. */
export const hasCompany = (view: RoomView): boolean =>
  view.members.some(({ seat, bot }) => !bot && seat !== view.seat);

/** Whether nobody but bots is here with this player just now. */
export function isAlone(view: RoomView): boolean {
  return view.seat !== null && present(view).every(({ seat, bot }) => bot || seat === view.seat);
}

/** Whether rivals are playing against each other, or are being counted in. */
export const isCompeting = ({ round }: RoomView): boolean =>
  MODES[round.settings.mode].competitive &&
  (round.phase === 'running' || round.phase === 'countdown');

/** How long the round has run, at this time of the server's. */
export function clockAt({ round }: RoomView, now: number): number {
  return round.startedAt === null ? 0 : (round.pause?.since ?? now) - round.startedAt;
}

export const isBetweenRounds = ({ round }: RoomView): boolean =>
  round.phase === 'lobby' || round.phase === 'ended';

/** Whether the clock has started, and the round has not ended. */
export const isUnderWay = ({ round }: RoomView): boolean =>
  round.phase === 'running' && round.startedAt !== null;

/** Whether the last life has gone, and the board waits for somebody to carry on. */
export const isOutOfLives = ({ round: { state, result } }: RoomView): boolean =>
  !result && state.mode === 'coop' && state.livesLeft === 0;
