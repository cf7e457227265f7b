import type { StoredDetails } from './stored.ts';

export interface DetailChanges {
  readonly hasNewKeys: boolean;
}

/** A room's keys, its settings, and its record of past rounds. */
export class Details {
  #current: StoredDetails;
  #changes: DetailChanges | null;

  constructor(details: StoredDetails, hasNewKeys: boolean) {
    this.#current = details;
    this.#changes = { hasNewKeys };
  }

  get current(): StoredDetails {
    return this.#current;
  }

  update(fields: Partial<StoredDetails>): void {
    this.#current = { ...this.#current, ...fields };
    this.#changes = { hasNewKeys: 'keys' in fields || Boolean(this.#changes?.hasNewKeys) };
  }

  /** Null if nothing has changed since the last call. */
  takeChanges(): DetailChanges | null {
    const changes = this.#changes;
    this.#changes = null;
    return changes;
  }
}
