// What a quick play room does in place of a host.
import { cellCount } from '@sappers/model';
import type { BotStrength } from '@sappers/protocol';
import { dismissBot } from '../members/joining.ts';
import { runsItself } from '../round/auto-start.ts';
import type { RoomState } from '../state.ts';
import { addBot } from './bots.ts';
import type { RoomParts } from './context.ts';
import type { Reason } from './refusals.ts';
import { start } from './round.ts';

/** How long somebody alone in a co-op round waits for company. */
const COMPANY_MS = 5000;

/** Starts a round that is due. Its cells count against `address`. */
export function startUnasked(parts: RoomParts, address: string): Reason | null {
  const { state } = parts;
  const { lifecycle, details } = state;
  if (runsItself(details.current)) fillWithBots(state);
  const { mode, settings } = lifecycle.round;
  if (mode.competitive) return start(parts, address);
  const refusal = parts.claimCells(address, cellCount(settings));
  if (!refusal) lifecycle.next({ settings, minesAsked: null });
  return refusal;
}

/** Somebody who is alone gets bots, which go again once there are people to play with. */
function fillWithBots(state: RoomState): void {
  const { seats, lifecycle } = state;
  const willing = seats.willing();
  if (willing.filter(({ house }) => !house).length > 1)
    for (const record of willing) if (record.fillsIn) dismissBot(state, record);
  if (willing.length > 1) return;

  const { competitive, minPlayers } = lifecycle.round.mode;
  // A partner should leave a beginner something to do, and a race give them somebody to beat.
  const rivals: BotStrength[] = minPlayers > 1 ? ['medium'] : ['easy', 'medium'];
  for (const strength of competitive ? rivals : (['easy'] as const)) addBot(state, strength);
  for (const record of seats.all()) if (record.house) seats.update(record, { fillsIn: true });
}

/** A co-op round has no lobby to wait in, so its bot comes while it runs, and once at most. */
export class CoopCompany {
  #dueAt: number | null = null;
  #filledRound: number | null = null;

  constructor(private readonly state: RoomState) {}

  get dueAt(): number | null {
    return this.#dueAt;
  }

  /** Call it after any change. */
  update(): void {
    const { lifecycle, details, seats, services } = this.state;
    const { header, round } = lifecycle;
    const now = services.clock.now();
    const isCoop = runsItself(details.current) && !round.mode.competitive && !round.result;
    const willing = isCoop ? seats.willing() : [];
    if (willing.some(({ house }) => house)) this.#filledRound = header.id;
    const isAlone = willing.length === 1 && seats.hasPlayerPresent();
    const isWanted = isAlone && this.#filledRound !== header.id;
    this.#dueAt = isWanted ? (this.#dueAt ?? now + COMPANY_MS) : null;
    if (now < (this.#dueAt ?? Infinity)) return;
    fillWithBots(this.state);
    this.#filledRound = header.id;
    this.#dueAt = null;
  }
}
