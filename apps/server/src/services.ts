import type { Meter, RoomServices } from '@sappers/room';
import type { BaseLogger } from 'pino';
import type { CellBudget } from './limits/cell-budget.ts';
import type { DiskBudget } from './limits/disk-budget.ts';
import type { Store } from './store/store.ts';
import type { Work } from './threads/pool.ts';

export interface ServerMeter extends Meter {
  committed(milliseconds: number): void;
}

/** What the parts of the server share: all that a room needs, and what only the main thread has. */
export interface Services extends RoomServices {
  readonly store: Store;
  readonly budget: CellBudget;
  readonly disk: DiskBudget;
  /** Slow work that waits for an address's turn. `boards` and `think` have the server's own turn. */
  readonly workFor: (addressOf: () => string) => Work;
  /** The share of its time that the event loop works, from 0 to 1. */
  readonly loopLoad: () => number;
  readonly log: Pick<BaseLogger, 'level' | 'debug' | 'info' | 'warn' | 'error'>;
  readonly meter?: ServerMeter;
}
