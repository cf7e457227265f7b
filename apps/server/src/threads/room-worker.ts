// The thread for large rooms. They are ordinary rooms, whose services are the main thread's.
import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import {
  Room,
  type BoardJob,
  type BoardMaker,
  type RoomRuntime,
  type RoomServices,
  type Update,
} from '@sappers/room';
import { createBirpc } from 'birpc';
import { refusalFor, type CellClaim, type CellLimits } from '../limits/cell-budget.ts';
import { unlessDamaged } from '../rooms/loading.ts';
import { compress, layAround, systemRandom } from '../system.ts';
import { NICENESS } from './priority.ts';
import type { MainCalls, SentQuota, ThreadCalls, TimedMessage, UpdatePage } from './room-calls.ts';

/** The main thread writes this much in about a millisecond, and serves other rooms between pages. */
const PAGE_BYTES = 256 * 1024;
/** An update costs it about as much as this many bytes, however short it is. */
const BYTES_PER_UPDATE = 2048;
const LOWEST_PRIORITY = 19;

if (NICENESS > 0) setPriority(Math.min(getPriority() + NICENESS, LOWEST_PRIORITY));

const rooms = new Map<string, Room>();
/** Each room's updates that the main thread has yet to fetch. */
const unsent = new Map<string, Update[]>();
const boardJobs = new Map<number, BoardJob>();
let lastJobId = 0;
const alarms = new Map<number, () => void>();
let lastAlarmId = 0;
let now = 0;
let date = 0;
let quota: SentQuota = { rate: 0, share: 0, memory: 0, claimsCounted: 0 };
/** The claims that this thread has granted, and that `quota` doesn't yet allow for. */
const uncounted: CellClaim[] = [];

const calls: ThreadCalls = {
  open(source, { limits, cellLimits, logLevel: level }) {
    const { id } = source;
    const all: RoomServices = {
      ...services,
      limits,
      log: { ...log, level },
      boards: boardsFor(id),
      think: (question) => main.think(id, question),
    };
    const room = unlessDamaged(id, log, () => new Room(source, all, runtimeFor(id, cellLimits)));
    if (room) rooms.set(id, room);
    return room !== null;
  },
  join: (roomId, id, visitor) => rooms.get(roomId)?.join(id, visitor),
  receive(roomId, id, received, sentQuota) {
    uncounted.splice(0, sentQuota.claimsCounted - quota.claimsCounted);
    quota = sentQuota;
    rooms.get(roomId)?.receive(id, received);
  },
  point: (roomId, id, pointer) => rooms.get(roomId)?.point(id, pointer),
  disconnect: (roomId, id) => rooms.get(roomId)?.disconnect(id),
  forget: (roomId, playerId) => rooms.get(roomId)?.forget(playerId),
  shutDown: (roomId) => rooms.get(roomId)?.shutDown(),
  close(roomId) {
    rooms.get(roomId)?.close();
    rooms.delete(roomId);
    unsent.delete(roomId);
  },
  flush(roomId, onlyAnswers) {
    const room = rooms.get(roomId);
    if (!room) throw new Error('The room is not on this thread.');
    const { updates, ...rest } = room.flush(onlyAnswers);
    unsent.set(roomId, updates);
    return { ...rest, page: nextPage(roomId) };
  },
  nextPage,
  progress: (jobId, share) => boardJobs.get(jobId)?.onProgress?.(share),
  ring(alarmId) {
    const callback = alarms.get(alarmId);
    alarms.delete(alarmId);
    callback?.();
  },
};

const main = createBirpc<MainCalls, ThreadCalls>(calls, {
  on: (receive) =>
    parentPort?.on('message', (timed: TimedMessage) => {
      ({ now, date } = timed);
      receive(timed.message);
    }),
  post: (message) => parentPort?.postMessage(message),
  eventNames: ['changed', 'spend', 'setAlarm', 'clearAlarm', 'cancel', 'moved', 'refused', 'log'],
  timeout: -1,
});

const log = {
  debug: (fields: object, message: string): void => void main.log('debug', fields, message),
  warn: (fields: object, message: string): void => void main.log('warn', fields, message),
  error: (fields: object, message: string): void => void main.log('error', fields, message),
};

const services: Omit<RoomServices, 'limits' | 'log' | 'boards' | 'think'> = {
  random: systemRandom,
  compress,
  sleep: main.sleep,
  meter: { moved: () => void main.moved(), refused: (code) => void main.refused(code) },
  clock: {
    now: () => now,
    date: () => date,
    at(time, callback) {
      const alarmId = ++lastAlarmId;
      alarms.set(alarmId, callback);
      void main.setAlarm(alarmId, time);
      return () => {
        if (alarms.delete(alarmId)) void main.clearAlarm(alarmId);
      };
    },
  },
};

function boardsFor(roomId: string): BoardMaker {
  return {
    layAround,
    prepare(settings, job) {
      const jobId = ++lastJobId;
      boardJobs.set(jobId, job);
      const cancel = (): void => void main.cancel(jobId);
      job.signal?.addEventListener('abort', cancel);
      return main.prepare(roomId, jobId, settings).finally(() => {
        boardJobs.delete(jobId);
        job.signal?.removeEventListener('abort', cancel);
      });
    },
  };
}

function runtimeFor(roomId: string, cellLimits: CellLimits): RoomRuntime {
  return {
    changed: () => void main.changed(roomId),
    mostCells: Infinity,
    claimCells(address, cells) {
      const claim = { roomId, address, cells };
      const refusal = refusalFor(claim, quota, cellLimits, uncounted);
      if (refusal) return refusal;
      uncounted.push(claim);
      void main.spend(claim);
      return null;
    },
  };
}

function nextPage(roomId: string): UpdatePage {
  const waiting = unsent.get(roomId) ?? [];
  let count = 0;
  for (let bytes = 0; count < waiting.length && bytes < PAGE_BYTES; count++)
    bytes += BYTES_PER_UPDATE + (waiting[count]?.json.length ?? 0);
  return { updates: waiting.splice(0, count), hasMore: waiting.length > 0 };
}
