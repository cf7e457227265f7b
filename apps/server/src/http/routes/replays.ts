import { isDeepStrictEqual } from 'node:util';
import { createGunzip } from 'node:zlib';
import { cellCount } from '@sappers/model';
import { because } from '@sappers/protocol';
import { LRUCache } from 'lru-cache';
import type { FastifyRequest } from 'fastify';
import { hasEndedEverywhere } from '../../challenges/calendar.ts';
import { challengeIdOf } from '../../challenges/source.ts';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { makeReplayDocument, playersOf, type ReplayDocument } from '../../replays/document.ts';
import { loadReplayHead } from '../../replays/stored.ts';
import { askerOf } from '../bearer.ts';
import { addressOf, type Context } from '../context.ts';
import { DebtLimit } from '../debt-limit.ts';
import { Refused } from '../errors.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';

/** For each address. The burst is thousands of ordinary replays, or one of the longest. */
const BYTE_RATE = { perSecond: 1_000_000, burst: 100_000_000 };
/** Unpacking a cell takes about as long as passing on this many bytes of actions. */
const BYTES_PER_CELL = 10;
const QUEUE_TIMEOUT_MS = 5000;

const CACHE_BYTES = 32 * 1024 * 1024;
/** What a document's other parts take, roughly. */
const BYTES_PER_PLAYER = 1000;
/** Far less than a day, so the store still hears of visits, and deletes nothing that is cached. */
const CACHE_MS = 10 * 60 * 1000;

const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;
/** Gzip ends with the checksum and the length of its content. */
const GZIP_TRAILER_BYTES = 8;

/** The longest round has about 100 MB of actions, so replays are cached, and their bytes limited. */
export function replayRoutes(app: ZodApp, { store, clock }: Context): void {
  const bytes = new DebtLimit(BYTE_RATE, because('replay-rate'), clock);
  // An address's next replay waits until the last one has been charged for.
  const queue = new KeyedQueue(QUEUE_TIMEOUT_MS);
  const cache = new LRUCache<string, ReplayDocument, string>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ gzipped, cast }) => gzipped.length + cast.length * BYTES_PER_PLAYER,
    ttl: CACHE_MS,
    // Whoever waits for a replay gets it, even if it is pushed out of the cache meanwhile.
    ignoreFetchAbort: true,
    fetchMethod: (id, _stale, { context: address }) => load(id, address),
  });

  async function load(id: string, address: string): Promise<ReplayDocument> {
    const head = await loadReplayHead(store, id);
    if (!head) throw new Refused(404, 'unknown-replay', 'There is no replay at this link.');
    bytes.charge(address, cellCount(head.settings) * BYTES_PER_CELL);
    if (head.origin.kind === 'daily' && !hasEndedEverywhere(head.origin.day, clock.date())) {
      const message = 'A daily board is shown once its day has ended in every time zone.';
      throw new Refused(403, 'daily-not-over', message);
    }
    const document = await makeReplayDocument(store, id, head);
    bytes.charge(address, document.plainBytes);
    return document;
  }

  async function documentOf(id: string, address: string): Promise<ReplayDocument> {
    // Those who ask while it is being made share that work.
    const make = (): Promise<ReplayDocument> => {
      bytes.refuseIfInDebt(address);
      return cache.forceFetch(id, { context: address, forceRefresh: true });
    };
    let document = cache.get(id) ?? (await make());
    // A player may have been renamed or deleted since it was made, or begun.
    while (!isDeepStrictEqual(document.players, await playersOf(store, document.cast)))
      document = await make();
    return document;
  }

  /** Asked every time, since a round may become a challenge after its replay was cached. */
  async function refuseBeforeTry(
    request: FastifyRequest,
    id: string,
    { origin, cast }: ReplayDocument,
  ): Promise<void> {
    const challenge = challengeIdOf(id, origin);
    if (!(await store.queries.hasChallenge(challenge))) return;
    const player = await askerOf(request, store);
    if (cast.some((occupant) => occupant.id === player?.id)) return;
    if (player && (await store.queries.hasTried(challenge, player.id))) return;
    throw new Refused(403, 'try-first', because('try-first', { challenge }));
  }

  app.get('/api/replays/:id', { schema: { params: idParams } }, async (request, reply) => {
    const address = addressOf(request);
    const takesGzip = TAKES_GZIP.test(request.headers['accept-encoding'] ?? '');
    const found = await queue.run(address, async () => {
      if (takesGzip) return documentOf(request.params.id, address);
      // Unzipping is work that is done again for each request.
      bytes.refuseIfInDebt(address);
      const document = await documentOf(request.params.id, address);
      bytes.charge(address, document.plainBytes);
      return document;
    });

    await refuseBeforeTry(request, request.params.id, found);

    const { gzipped, plainBytes } = found;
    const etag = `W/"${gzipped.subarray(-GZIP_TRAILER_BYTES).toString('hex')}"`;
    reply.headers({ etag, vary: 'accept-encoding', 'cache-control': 'private, no-cache' });
    if (request.headers['if-none-match']?.includes(etag)) return reply.status(304).send();
    reply.type('application/json; charset=utf-8');
    if (takesGzip) return reply.header('content-encoding', 'gzip').send(gzipped);
    return reply.header('content-length', plainBytes).send(createGunzip().end(gzipped));
  });
}
