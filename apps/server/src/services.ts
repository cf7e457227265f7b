import type { Meter, RoomPlan, RoomServices } from '@sappers/room';
import type { BaseLogger } from 'pino';
import type { CellBudget } from './limits/cell-budget.ts';
import type { KnownBoard } from './rooms/known-board.ts';
import type { Store } from './store/store.ts';

export interface ServerMeter extends Meter {
  committed(milliseconds: number): void;
}

/** What the parts of the server share: all that a room needs, and what only the main thread has. */
export interface Services extends RoomServices {
  readonly store: Store;
  readonly budget: CellBudget;
  /** Off the event loop, if the board is large. */
  readonly planKnownBoard: (board: KnownBoard) => Promise<RoomPlan | string>;
  readonly log: Pick<BaseLogger, 'level' | 'debug' | 'info' | 'warn' | 'error'>;
  readonly meter?: ServerMeter;
}
