import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip, inflateRawSync } from 'node:zlib';
import { cellCount, type Grid } from '@sappers/model';
import type { Replay } from '@sappers/protocol';
import type { Occupant, PackedLayout, StoredReplayHead } from '@sappers/room';
import type { Store } from '../store/store.ts';

/** Several times as fast as the default, for a little more size. */
const GZIP_LEVEL = 2;
/** On a million cells, a list has about 200 KB. */
const LISTS_AT_ONCE = 4;
const MINE_SIGN = '*'.charCodeAt(0);
const SAFE_SIGN = '.'.charCodeAt(0);

/** A replay's JSON, ready to be sent. */
export interface ReplayDocument {
  readonly gzipped: Buffer;
  readonly plainBytes: number;
  readonly origin: Replay['origin'];
  readonly cast: readonly Occupant[];
  /** The only part that can change: a player may take another name, or be deleted. */
  readonly players: Replay['players'];
}

export async function playersOf(
  store: Store,
  cast: readonly Occupant[],
): Promise<Replay['players']> {
  const known = await store.queries.findPlayers(cast.map(({ id }) => id));
  const names = new Map(known.map(({ id, name }) => [id, name]));
  return cast.map(({ seat, id, bot, house }) => {
    return { seat, bot, name: house?.name ?? names.get(id) ?? null };
  });
}

/** The actions are stored as JSON lists, which go through gzip one by one, off the event loop. */
export async function makeReplayDocument(
  store: Store,
  id: string,
  { layout, cast, ...facts }: StoredReplayHead,
): Promise<ReplayDocument> {
  const players = await playersOf(store, cast);
  const rows = unpackRows(facts.settings, layout);
  const head = { id, ...facts, layout: { rows, start: layout.start }, players };
  const gzip = createGzip({ level: GZIP_LEVEL });
  const gzipped = await pipeline(piecesOf(head, store), gzip, buffer);
  return { gzipped, plainBytes: gzip.bytesWritten, origin: facts.origin, cast, players };
}

async function* piecesOf(head: Omit<Replay, 'actions'>, store: Store): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"actions":[`;
  let lastSeq = 0;
  for (;;) {
    const lists = await store.queries.loadActions(head.id, lastSeq, LISTS_AT_ONCE);
    for (const { seq, json } of lists) {
      yield (lastSeq > 0 ? ',' : '') + json.slice(1, -1);
      lastSeq = seq;
    }
    if (lists.length < LISTS_AT_ONCE) break;
  }
  yield ']}';
}

/** As `Minefield.toRows` gives them, without holding up the event loop to work out the numbers. */
function unpackRows(grid: Grid, { mines }: PackedLayout): string[] {
  const signs = inflateRawSync(Buffer.from(mines, 'base64'), { maxOutputLength: cellCount(grid) });
  for (let cell = 0; cell < signs.length; cell++) signs[cell] = signs[cell] ? MINE_SIGN : SAFE_SIGN;
  const { width, height } = grid;
  return Array.from({ length: height }, (_, y) =>
    signs.toString('latin1', y * width, (y + 1) * width),
  );
}
