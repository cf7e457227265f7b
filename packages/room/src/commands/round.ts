import { cellCount, MODES, type Move } from '@sappers/model';
import { isTry, type RoundCommand } from '@sappers/protocol';
import { dismissSpareBots } from '../members/joining.ts';
import { moveToTeam } from '../members/teams.ts';
import type { RoundLifecycle, RoundPlan } from '../round/lifecycle.ts';
import { isHost, type Context, type RoomParts } from './context.ts';
import { planNext, type NextRequest } from './planning.ts';
import type { Reason } from './refusals.ts';

const SIZE_FIELDS = ['width', 'height', 'mines'] as const;

export function performInRound(
  context: Context,
  command: Exclude<RoundCommand, Move>,
): Reason | null {
  const { state, sender } = context;
  const { lifecycle } = state;
  const at = state.services.clock.now();
  switch (command.type) {
    case 'hint':
      return lifecycle.apply({ type: 'hint', at, seat: sender.seat });
    case 'carryOn':
      return lifecycle.apply({ type: 'carryOn', at, seat: sender.seat });
    case 'resign':
      return lifecycle.round.isLive ? lifecycle.withdraw(sender.seat) : 'not-running';
    case 'ready':
      state.seats.update(sender, { ready: command.ready });
      return null;
    case 'next':
      return next(context, command);
    case 'start':
      return isHost(context) ? start(context, context.address) : 'not-host';
    case 'stop':
      return isHost(context) ? stop(context) : 'not-host';
    case 'clearFlags':
      if (!isHost(context)) return 'not-host';
      return lifecycle.apply({ type: 'clearFlags', at, seat: command.seat });
  }
}

function next(context: Context, asked: NextRequest = {}): Reason | null {
  const { lifecycle, seats, details, matches, services } = context.state;
  const { settings: request } = asked;
  const { header, round } = lifecycle;
  const hasEnded = round.phase === 'ended';
  const changesEvening = asked.teams !== undefined || asked.match !== undefined;
  if ((request || changesEvening || !hasEnded) && !isHost(context)) return 'not-host';
  if (matches.current && (changesEvening || !isHost(context))) return 'match-running';
  const isAlone = seats.peoplePresent().length <= 1;
  const isOnlyTry = isTry(header.origin) && !hasEnded;
  if (isOnlyTry || (round.isLive && !isAlone)) return 'round-running';

  const evening = planNext(context.state, asked);
  if ('message' in evening) return { code: 'bad-settings', ...evening };
  const { teams, match: matchPlan, ...plan } = evening;
  const refusal = context.claimCells(context.address, cellCount(plan.settings));
  if (refusal) return refusal;

  if (needsResult(lifecycle)) {
    const hasRival = round.mode.competitive && header.cast.filter(({ house }) => !house).length > 1;
    const reason = hasRival ? 'host' : 'abandoned';
    lifecycle.apply({ type: 'stop', at: services.clock.now(), reason });
  }
  if (teams !== details.current.teams)
    for (const record of seats.all()) moveToTeam(context.state, record);
  details.update({ teams, matchPlan });
  const wantsNewMines = request?.noGuess === true || request?.hard === true;
  lifecycle.next(wantsNewMines ? plan : withKnownBoard(lifecycle, plan));
  return null;
}

/** Practice on a board that its player brought leaves no trace. Any other round that was begun does. */
function needsResult({ round, header }: RoundLifecycle): boolean {
  if (!round.isLive) return false;
  return header.cast.length > 1 || (round.moves > 0 && header.origin.kind !== 'known');
}

/** A board that somebody brought is dealt again if it fits, until a replay has shown its mines. */
function withKnownBoard({ header, round, layout }: RoundLifecycle, plan: RoundPlan): RoundPlan {
  if (header.origin.kind !== 'known' || round.result || !layout) return plan;
  const { settings } = plan;
  const isSameSize = SIZE_FIELDS.every((field) => settings[field] === round.settings[field]);
  const needsStart = MODES[settings.mode].start !== 'none';
  if (!isSameSize || (needsStart && layout.start === null)) return plan;
  return {
    settings: { ...settings, noGuess: false },
    minesAsked: null,
    origin: header.origin,
    layout: { mines: layout.mines, start: needsStart ? layout.start : null },
  };
}

/** The new round's cells count against `address`. */
export function start({ state, claimCells }: RoomParts, address: string): Reason | null {
  const { lifecycle, matches, details, services } = state;
  const { phase, round } = lifecycle;
  if (!lifecycle.isBetweenRounds) return 'round-running';
  // The last round may have ended only a moment ago.
  state.settle();

  const settings = (phase === 'ended' ? matches.nextGame() : undefined) ?? round.settings;
  const lineUp = lifecycle.lineUp(settings);
  const cells = lifecycle.cellsFor(lineUp.length, settings);
  if (!lifecycle.canStartWith(lineUp, settings)) {
    if (!details.current.teams) return 'too-few-players';
    return { code: 'too-few-players', message: 'At least two teams need a player.' };
  }
  if (cells > services.limits.roomCells) {
    const most = Math.floor(services.limits.roomCells / cellCount(settings));
    return { code: 'too-many-cells', message: `At most ${most} can race on a board of this size.` };
  }
  const refusal = claimCells(address, cells);
  if (refusal) return refusal;

  dismissSpareBots(state);
  matches.startRound();
  if (phase === 'ended') lifecycle.next({ settings, minesAsked: null });
  if (lifecycle.phase === 'lobby') lifecycle.start(lifecycle.lineUp());
  return null;
}

/** Before the clock runs there is nothing to end, so this only leads back to the lobby. */
export function stop(context: Context): Reason | null {
  const { lifecycle, services } = context.state;
  const { phase, round } = lifecycle;
  const isStarting = round.mode.competitive && (phase === 'preparing' || phase === 'countdown');
  if (isStarting) return next(context);
  return lifecycle.apply({ type: 'stop', at: services.clock.now(), reason: 'host' });
}
