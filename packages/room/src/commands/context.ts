import type { Seat } from '@sappers/model';
import { RateLimiter } from '../rate-limiter.ts';
import type { Clock, RoomHost } from '../services.ts';
import type { RoomState } from '../state.ts';
import type { SeatRecord } from '../stored.ts';
import type { Connections } from '../sync/connections.ts';

/** They are by seat, so more tabs buy no more. `change` is for commands that rewrite the state. */
export type SeatLimiters = Readonly<Record<'chat' | 'ping' | 'change', RateLimiter<Seat>>>;

export function seatLimiters(clock: Clock): SeatLimiters {
  return {
    chat: new RateLimiter({ perSecond: 1, burst: 6 }, clock),
    ping: new RateLimiter({ perSecond: 1, burst: 4 }, clock),
    change: new RateLimiter({ perSecond: 5, burst: 40 }, clock),
  };
}

/** What any command works on. */
export interface RoomParts {
  readonly state: RoomState;
  readonly connections: Connections;
  readonly limiters: SeatLimiters;
  readonly claimCells: RoomHost['claimCells'];
}

/** What one command works on. A handler checks first and changes after, so a refusal changes nothing. */
export interface Context extends RoomParts {
  readonly sender: SeatRecord;
  readonly address: string;
}

export function isHost({ state, sender }: Context): boolean {
  return state.seats.host() === sender.seat;
}
