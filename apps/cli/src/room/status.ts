import {
  makeCellName,
  MODES,
  teamsOf,
  type EndReason,
  type ModeName,
  type Progress,
  type Result,
  type Seat,
} from '@sappers/model';
import type { Line, Pause, RoomView } from '@sappers/protocol';
import { mainBoardOf } from '@sappers/sdk';
import { counted, seconds } from '../output/wording.ts';
import { matchLines } from './match-status.ts';

const MODE_WORDS: Record<ModeName, { title: string; score: string }> = {
  coop: { title: 'Co-op', score: 'cell' },
  race: { title: 'Race', score: 'cell' },
  contest: { title: 'Contest', score: 'point' },
  hunt: { title: 'Hunt', score: 'mine' },
};
const REASONS: Record<EndReason, string> = {
  cleared: 'The board was cleared.',
  mines: 'Mines ended it.',
  'gave-up': 'It was given up.',
  'time-up': 'Time ran out for the rest.',
  majority: 'More than half of the mines were found.',
  forfeit: 'A hunter missed three turns in a row.',
  host: 'The host ended it.',
  removal: 'The host removed a player.',
  'absent-rival': 'A player gave up while every rival was away.',
  abandoned: 'It was abandoned for a new one.',
  idle: 'Nobody moved for two minutes.',
};
const MOST_PLAYERS_LISTED = 8;

/** The lines under the board. `now` is the server's time. */
export function statusOf(view: RoomView, now: number): string[] {
  const { title } = MODE_WORDS[view.round.settings.mode];
  const { pause } = view.round;
  const [first = '', ...rest] = phaseLines(view, pause?.since ?? now);
  const { startsAt } = view.lobby;
  return [
    `${title}. ${first}`,
    ...rest,
    ...matchLines(view),
    ...(startsAt === null ? [] : [`It starts by itself in ${secondsUntil(startsAt, now)} s.`]),
    ...(pause ? [pauseLine(view, pause, now)] : []),
  ];
}

export function newsOf(view: RoomView, line: Line): string {
  const { kind, text } = line;
  // People join under a generated name, and most change it at once.
  const { name } = view.members.find(({ id }) => id === line.player) ?? line;
  switch (kind) {
    case 'chat':
      return `${line.team ? `[team ${line.team}] ` : ''}<${name}> ${text}`;
    case 'hit':
      return `- ${name} hit a mine${text && ` at ${text}`}.`;
    case 'removed':
      return `- ${name} was removed.`;
    case 'joined':
    case 'left':
      return `- ${name} ${kind}.`;
  }
}

/** Whether the server would take a move from this player now. */
export function isMyMove({ seat, round }: RoomView, now: number): boolean {
  const me = round.players.find((player) => player.seat === seat);
  if (round.phase !== 'running' || round.pause || me?.status !== 'playing') return false;
  if (round.state.mode === 'hunt') return round.state.turn?.seat === seat;
  return (me.frozenUntil ?? 0) <= now;
}

function pauseLine({ round }: RoomView, { until }: Pause, now: number): string {
  if (until !== null) return `Paused. Play goes on in ${secondsUntil(until, now)} s.`;
  return MODES[round.settings.mode].competitive
    ? 'Paused: the server was away. The clocks stand still while the players come back.'
    : 'Paused: the clock stands still until a player is back.';
}

/** `now` is the time that the round's clocks show. */
function phaseLines(view: RoomView, now: number): string[] {
  const { round } = view;
  switch (round.phase) {
    case 'lobby':
      return lobbyLines(view);
    case 'preparing':
      return [`Laying the mines: ${Math.round(round.prepared * 100)}%.`];
    case 'countdown':
      if (round.pause) return ['About to start.'];
      return [`Starting in ${secondsUntil(round.startedAt ?? now, now)} s.`];
    case 'running':
      return [runningFacts(view, now).join(' '), ...teamsLines(view), playersLine(view, now)];
    case 'ended':
      return round.result ? resultLines(view, round.result) : [];
  }
}

function lobbyLines(view: RoomView): string[] {
  const here = view.members.filter(({ online }) => online);
  const names = here.map(({ seat, team, ready, sittingOut }) => {
    const notes = [team && `team ${team}`, sittingOut ? 'sits out' : ready && 'ready'];
    return nameOf(view, seat) + notes.flatMap((note) => (note ? ` (${note})` : [])).join('');
  });
  const isHost = view.seat !== null && view.seat === view.room.host;
  const next = isHost ? 'Type "start" when everyone is here.' : 'Waiting for the host to start.';
  const { queue } = view.lobby;
  const lines = [next, `Here: ${listOf(names)}`];
  if (queue.length > 0) lines.push(`Queue: ${listOf(queue.map((seat) => nameOf(view, seat)))}`);
  return lines;
}

function runningFacts(view: RoomView, now: number): string[] {
  const { state, start, startedAt, settings, players } = view.round;
  const board = mainBoardOf(view);
  const facts: string[] = [];
  if (!isPlayer(view)) facts.push('You are watching.');
  if (board && board.id !== view.seat && !MODES[settings.mode].sharedBoard) {
    const team = players.find(({ seat }) => seat === board.id)?.team;
    facts.push(`This is the board of ${team ? `team ${team}` : nameOf(view, board.id)}.`);
  }
  if (board) {
    const left = Math.max(board.mines - board.flagsUsed, 0);
    facts.push(`${counted(left, state.mode === 'hunt' ? 'mine' : 'flag')} left.`);
  }
  if (state.mode === 'coop' && state.livesLeft !== null) {
    facts.push(`${counted(state.livesLeft, 'life', 'lives')} left.`);
    if (state.livesLeft === 0 && isPlayer(view)) {
      facts.push('Type "carryon" to go on without lives, or "resign".');
    }
  }
  if (state.mode === 'race' && state.closesAt !== null) {
    facts.push(`The race closes in ${secondsUntil(state.closesAt, now)} s.`);
  }
  if (state.mode === 'hunt' && state.turn) {
    const whose = state.turn.seat === view.seat ? 'Your' : `${nameOf(view, state.turn.seat)}'s`;
    facts.push(`${whose} turn, for ${secondsUntil(state.turn.endsAt, now)} s.`);
  }
  if (start !== null && startedAt === null) {
    facts.push(`The first reveal goes to ${makeCellName(settings, start)}, the safe start.`);
  }
  return facts;
}

function teamsLines(view: RoomView): string[] {
  const teams = teamsOf(view.round).sort((a, b) => b.score - a.score);
  const scores = teams.map(({ team, score }) => `${teamName(view, team)}: ${scoreOf(view, score)}`);
  return scores.length > 0 ? [listOf(scores)] : [];
}

function teamName({ round, seat }: RoomView, team: number): string {
  const isMine = round.players.some((player) => player.seat === seat && player.team === team);
  return `Team ${team}${isMine ? ' (you)' : ''}`;
}

function playersLine(view: RoomView, now: number): string {
  const describe = ({ seat, score, status, frozenUntil }: Progress): string => {
    const frozen = secondsUntil(frozenUntil ?? now, now);
    const state = status !== 'playing' ? `, ${status}` : frozen ? `, frozen for ${frozen} s` : '';
    return `${nameOf(view, seat)}: ${scoreOf(view, score)}${state}`;
  };
  const best = view.round.players.toSorted((a, b) => b.score - a.score);
  return listOf(best.map(describe));
}

function resultLines(view: RoomView, result: Result): string[] {
  const { outcome, timeMs, standings } = result;
  const time = seconds(timeMs);
  const who = isPlayer(view) ? 'You' : 'They';
  const headline = {
    won: `${who} won: the board was cleared in ${time}.`,
    lost: `${who} lost after ${time}.`,
    finished: `The round finished after ${time}.`,
    stopped: `The round was stopped after ${time}.`,
  }[outcome];
  const ranked = MODES[view.round.settings.mode].competitive && !result.void;
  const lines = standings.slice(0, MOST_PLAYERS_LISTED).map((standing) => {
    const { seat, place, score, hits, status } = standing;
    const finish = status === 'finished' ? `, in ${seconds(standing.timeMs)}` : '';
    const exit = standing.removed ? ', removed' : standing.gaveUp ? ', gave up' : '';
    const mines = hits > 0 ? `, ${counted(hits, 'mine')} hit` : '';
    return `${ranked ? `${place}.` : '-'} ${nameOf(view, seat)}: ${scoreOf(view, score)}${mines}${finish}${exit}`;
  });
  const teams = (result.teams ?? []).map(
    ({ team, place, score }) =>
      `${ranked ? `${place}.` : '-'} ${teamName(view, team)}: ${scoreOf(view, score)}`,
  );
  const byTeam = teams.length > 0 ? [listOf(teams)] : [];
  return [[headline, ...explanationOf(view, result)].join(' '), ...byTeam, ...lines];
}

function explanationOf(view: RoomView, result: Result): string[] {
  const { reason, outcome, standings, paused } = result;
  const firsts = (result.teams ?? standings)
    .filter(({ place, gaveUp }) => place === 1 && !gaveUp)
    .map((first) => ('seat' in first ? nameOf(view, first.seat) : teamName(view, first.team)));
  const isTie = MODES[view.round.settings.mode].competitive && !result.void && firsts.length > 1;
  const sentences = [
    outcome !== 'won' && reason && REASONS[reason],
    result.void && 'It is void, and counts for nobody.',
    isTie && `Tied for first: ${listOf(firsts)}.`,
    result.carriedOn && 'The players carried on after their last life.',
    paused && !result.void && 'It was paused, so it sets no best time.',
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function isPlayer({ round, seat }: RoomView): boolean {
  return round.players.some((player) => player.seat === seat);
}

function nameOf(view: RoomView, seat: Seat): string {
  const known = [...view.former, ...view.members].findLast((player) => player.seat === seat);
  const name = known?.name ?? `Player ${seat}`;
  return seat === view.seat ? `${name} (you)` : name;
}

function scoreOf(view: RoomView, score: number): string {
  return counted(score, MODE_WORDS[view.round.settings.mode].score);
}

function listOf(items: readonly string[]): string {
  const more = items.length - MOST_PLAYERS_LISTED;
  return items.slice(0, MOST_PLAYERS_LISTED).join(' | ') + (more > 0 ? ` | ${more} more` : '');
}

function secondsUntil(time: number, now: number): number {
  return Math.max(Math.ceil((time - now) / 1000), 0);
}
