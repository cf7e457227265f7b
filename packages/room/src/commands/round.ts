import { cellCount, type Move } from '@sappers/model';
import { resolveSettings, type RoundCommand, type SettingsRequest } from '@sappers/protocol';
import type { RoundPlan } from '../round/lifecycle.ts';
import { isHost, type Context } from './context.ts';
import type { Reason } from './refusals.ts';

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
    case 'resign':
      return lifecycle.round.isLive ? lifecycle.withdraw(sender.seat) : 'not-running';
    case 'ready':
      state.seats.update(sender, { ready: command.ready });
      return null;
    case 'next':
      return next(context, command.settings);
    case 'start':
      return isHost(context) ? start(context) : 'not-host';
    case 'stop':
      return isHost(context) ? stop(context) : 'not-host';
    case 'clearFlags':
      if (!isHost(context)) return 'not-host';
      return lifecycle.apply({ type: 'clearFlags', at, seat: command.seat });
  }
}

function next(context: Context, request?: SettingsRequest): Reason | null {
  const { lifecycle, seats, services } = context.state;
  const { header, round, layout } = lifecycle;
  const hasEnded = round.phase === 'ended';
  if ((request || !hasEnded) && !isHost(context)) return 'not-host';
  const isAlone = seats.peoplePresent().length === 1;
  const isOnlyTry = header.origin.kind === 'daily' && !hasEnded;
  if (isOnlyTry || (round.isLive && !isAlone)) return 'round-running';

  // A round that others have played in gets its result, even if they are away just now.
  const getsResult = round.isLive && header.cast.length > 1;
  let plan: RoundPlan = { settings: round.settings, minesAsked: null };
  if (request) {
    const resolution = resolveSettings(request, services.limits);
    if (!resolution.ok) return { code: 'bad-settings', message: resolution.problem.message };
    plan = resolution;
  } else if (header.origin.kind === 'known' && !hasEnded && !getsResult) {
    // A board that somebody brought is dealt again, until a replay has shown its mines.
    plan = { ...plan, origin: header.origin, layout };
  }
  const refusal = context.claimCells(context.address, cellCount(plan.settings));
  if (refusal) return refusal;

  if (getsResult) lifecycle.apply({ type: 'stop', at: services.clock.now() });
  lifecycle.next(plan);
  return null;
}

function start({ state, claimCells, address }: Context): Reason | null {
  const { lifecycle, services } = state;
  const { phase, round } = lifecycle;
  if (phase !== 'lobby' && phase !== 'ended') return 'round-running';

  const lineUp = lifecycle.lineUp();
  const cells = lifecycle.cellsFor(lineUp.length);
  if (lineUp.length < round.mode.minPlayers) return 'too-few-players';
  if (cells > services.limits.roomCells) return 'too-many-cells';
  const refusal = claimCells(address, cells);
  if (refusal) return refusal;

  if (phase === 'ended') lifecycle.next({ settings: round.settings, minesAsked: null });
  if (lifecycle.phase === 'lobby') lifecycle.start(lineUp);
  return null;
}

/** Before the clock runs there is nothing to end, so this only leads back to the lobby. */
function stop(context: Context): Reason | null {
  const { lifecycle, services } = context.state;
  const { phase, round } = lifecycle;
  const isStarting = round.mode.competitive && (phase === 'preparing' || phase === 'countdown');
  return isStarting ? next(context) : lifecycle.apply({ type: 'stop', at: services.clock.now() });
}
