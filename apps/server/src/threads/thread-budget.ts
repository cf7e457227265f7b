import type { CellRefusal } from '@sappers/room';
import { refusalFor } from '../limits/cell-budget.ts';
import type { CellClaim, CellLimits, CellQuota } from '../limits/cell-budget.ts';
import type { SentQuotas } from './room-calls.ts';

const NO_QUOTA: CellQuota = { rate: 0, share: 0, memory: 0 };

/** What the thread for large rooms knows of the main thread's `CellBudget`. */
export class ThreadBudget {
  /** By room, and then by address. */
  readonly #quotas = new Map<string, Map<string, CellQuota>>();
  /** The claims that this thread has granted, and that the main thread had not yet counted. */
  readonly #uncounted: CellClaim[] = [];
  #claimsCounted = 0;

  note(roomId: string, { byAddress, claimsCounted }: SentQuotas): void {
    this.#uncounted.splice(0, claimsCounted - this.#claimsCounted);
    this.#claimsCounted = claimsCounted;
    const quotas = this.#quotas.get(roomId) ?? new Map<string, CellQuota>();
    for (const [address, quota] of byAddress) quotas.set(address, quota);
    this.#quotas.set(roomId, quotas);
  }

  forget(roomId: string): void {
    this.#quotas.delete(roomId);
  }

  /** Null if it is granted. The main thread must then be told. */
  claim(claim: CellClaim, limits: CellLimits): CellRefusal | null {
    const quota = this.#quotas.get(claim.roomId)?.get(claim.address) ?? NO_QUOTA;
    const refusal = refusalFor(claim, quota, limits, this.#uncounted);
    if (!refusal) this.#uncounted.push(claim);
    return refusal;
  }
}
