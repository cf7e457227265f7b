// A finished round is kept for a long time, so its JSON is stored compressed.
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw, inflateRawSync } from 'node:zlib';
import { recordSchema, type PlayerRecord } from '@sappers/protocol';
import type { NewRecord, RoomCommit, StoredReplayHead } from '@sappers/room';

/**
 * Text that the compressor may refer to, without which a few hundred bytes would barely shrink.
 * It need not match today's JSON. Never change it: stored rows can't be read without it.
 */
const DICTIONARY = [
  '"mode":"race""mode":"contest""mode":"hunt""origin":{"kind":"known"}{"kind":"daily","day":"20',
  '"bot":true,"house":{"name":"","strength":"medium"}},"void":true,"paused":true,"removed":true',
  ',"gaveUp":true}"outcome":"finished","reason":"abandoned""outcome":"stopped","reason":"',
  '"outcome":"lost","reason":"mines","won":false,"status":"out","status":"finished","start":null},"noGuess":false',
  '"width":9,"height":9,"mines":10,"width":30,"height":16,"mines":99,',
  '{"replay":"","endedAt":18,"settings":{"mode":"coop","width":16,"height":16,"mines":40,',
  '"noGuess":true,"hard":false,"lives":3,"hints":true,"suddenDeath":false,"openBoards":false},',
  '"origin":{"kind":"random"},"layout":{"mines":"","start":1},"cast":[{"seat":1,"id":"',
  '","bot":false,"house":null}],"result":{"outcome":"won","reason":"cleared","timeMs":1,"bbbv":1,',
  '"lineUp":[1],"standings":[{"seat":1,"origin":{"kind":"random"},"outcome":"won",',
  '"reason":"cleared","won":true,"players":1,"standing":{"seat":1,"status":"playing","score":1,',
  '"hits":0,"reveals":1,"chords":0,"marks":0,"hints":0,"place":1,"timeMs":1,"bbbv":1}]}}',
  '{"type":"pause"{"type":"resume"{"type":"deadline"{"type":"stop"{"type":"resign"{"type":"hint"',
  '[{"type":"begin","at":18,"seats":[]}][{"type":"join","at":18,"seat":1},"question"}},"none"}},',
  '{"type":"move","at":18,"seat":1,"move":{"type":"mark","cell":1,"mark":"flag"}},',
  '{"type":"move","at":18,"seat":1,"move":{"type":"chord","cell":1,"flags":[1]}},',
  '{"type":"move","at":18,"seat":1,"move":{"type":"reveal","cell":1}}]',
].join('');
const OPTIONS = { dictionary: Buffer.from(DICTIONARY) };

const deflate = promisify(deflateRaw);
const inflate = promisify(inflateRaw);

/** A row of format 1 has its text in `json`. Later ones leave that empty. */
export interface PackedColumns {
  json: string;
  packed: Uint8Array | null;
}

/** A commit as the databases take it. Each `packed` is compressed JSON in base 64. */
export interface PackedCommit extends Omit<RoomCommit, 'archived' | 'finished'> {
  readonly archived?: readonly { readonly replayId: string; readonly packed: string }[];
  readonly finished?: readonly PackedReplay[];
}

export interface PackedReplay {
  readonly replayId: string;
  readonly packed: string;
  readonly records: readonly PackedRecord[];
}

export interface PackedRecord extends Omit<NewRecord, 'record'> {
  readonly endedAt: number;
  readonly won: number;
  readonly timeMs: number;
  readonly packed: string;
}

/** A round that was played on a device, with its one record. */
export interface PackedUpload {
  readonly replayId: string;
  readonly head: string;
  readonly lists: readonly string[];
  readonly record: PackedRecord;
}

const pack = async (json: string): Promise<string> =>
  (await deflate(json, OPTIONS)).toString('base64');

/** Compresses off the event loop, and one text at a time, since each takes 256 KB meanwhile. */
export async function packCommit(commit: RoomCommit): Promise<PackedCommit> {
  const { archived: lists, finished: rounds, ...rest } = commit;
  if (!lists && !rounds) return rest;
  const archived = [];
  for (const { replayId, actions } of lists ?? []) {
    archived.push({ replayId, packed: await pack(actions) });
  }
  const finished = [];
  for (const round of rounds ?? []) {
    const records = [];
    for (const record of round.records) records.push(await packRecord(record));
    finished.push({ replayId: round.replayId, packed: await pack(round.json), records });
  }
  return { ...rest, archived, finished };
}

export async function packUpload(
  head: StoredReplayHead,
  lists: readonly string[],
  record: NewRecord,
): Promise<PackedUpload> {
  const packedLists = [];
  for (const list of lists) packedLists.push(await pack(list));
  return {
    replayId: record.record.replay,
    head: await pack(JSON.stringify(head)),
    lists: packedLists,
    record: await packRecord(record),
  };
}

async function packRecord({ record, ...rest }: NewRecord): Promise<PackedRecord> {
  const { endedAt, won, standing } = record;
  const packed = await pack(JSON.stringify(record));
  return { ...rest, endedAt, won: Number(won), timeMs: standing.timeMs, packed };
}

/** Works off the event loop. */
export const unpack = async ({ json, packed }: PackedColumns): Promise<string> =>
  packed ? String(await inflate(packed, OPTIONS)) : json;

/**
 * Null if it is damaged, which shouldn't cost a player their whole page. Its few hundred bytes take
 * less time to unpack than to hand to another thread.
 */
export function unpackRecord({ json, packed }: PackedColumns): PlayerRecord | null {
  try {
    return recordSchema.parse(JSON.parse(packed ? String(inflateRawSync(packed, OPTIONS)) : json));
  } catch {
    return null;
  }
}
