import { LRUCache } from 'lru-cache';
import { loadReplayHead } from '../replays/stored.ts';
import type { Services } from '../services.ts';

/** About 50,000 moves. A longer round has no ghosts. */
const MOST_LISTS = 100;
const CACHED_PACES = 20_000;
/** Far less than a day, so the store still hears of visits, and keeps the replays. */
const CACHE_MS = 10 * 60 * 1000;

type Paces = Map<string, number[]>;

/** Works out ghosts' paces from their replays. It holds no names, so it needn't hear of deletions. */
export class Ghosts {
  readonly #cache = new LRUCache<string, Paces, string>({
    maxSize: CACHED_PACES,
    sizeCalculation: (paces) => paces.size + 1,
    ttl: CACHE_MS,
    ignoreFetchAbort: true,
    fetchMethod: (replayId, _stale, { context: address }) => this.#load(replayId, address),
  });

  constructor(private readonly services: Services) {}

  /** Null if the replay is gone, damaged or too long. The work waits for this address's turn. */
  async paceOf(replayId: string, playerId: string, address: string): Promise<number[] | null> {
    try {
      return (await this.#cache.forceFetch(replayId, { context: address })).get(playerId) ?? null;
    } catch (error) {
      // A challenge can be played without its ghosts.
      this.services.log.warn({ err: error, replay: replayId }, 'ghost left out');
      return null;
    }
  }

  async #load(replayId: string, address: string): Promise<Paces> {
    const { store, workFor } = this.services;
    const head = await loadReplayHead(store, replayId);
    const lists = await store.queries.loadActions(replayId, 0, MOST_LISTS + 1);
    if (!head || lists.length > MOST_LISTS) return new Map();
    return workFor(() => address).pacesOf({ head, lists: lists.map(({ json }) => json) });
  }
}
