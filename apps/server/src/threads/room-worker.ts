// The thread for large rooms. They are ordinary rooms, whose services are the main thread's.
import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import {
  Room,
  type BoardJob,
  type BoardMaker,
  type Clock,
  type RoomRuntime,
  type RoomServices,
  type Update,
} from '@sappers/room';
import { createBirpc } from 'birpc';
import type { CellLimits } from '../limits/cell-budget.ts';
import { unlessDamaged } from '../rooms/loading.ts';
import { compress, layAround, systemRandom } from '../system.ts';
import { NICENESS } from './priority.ts';
import type { MainCalls, ThreadCalls, TimedMessage, UpdatePage } from './room-calls.ts';
import { ThreadBudget } from './thread-budget.ts';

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
const budget = new ThreadBudget();

const calls: ThreadCalls = {
  open(source, { limits, cellLimits, logLevel: level }) {
    const { id } = source;
    const all: RoomServices = {
      ...services,
      limits,
      log: { ...log, level },
      clock: clockFor(id),
      boards: boardsFor(id),
      think: (question) => main.think(id, question),
    };
    const room = unlessDamaged(id, log, () => new Room(source, all, runtimeFor(id, cellLimits)));
    if (room) rooms.set(id, room);
    return room !== null;
  },
  join(roomId, id, visitor, quotas) {
    budget.note(roomId, quotas);
    rooms.get(roomId)?.join(id, visitor);
  },
  receive(roomId, id, received, quotas) {
    budget.note(roomId, quotas);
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
    budget.forget(roomId);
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
  ring(roomId, alarmId, quotas) {
    const callback = alarms.get(alarmId);
    if (!callback) return;
    alarms.delete(alarmId);
    // These quotas are everybody's, so those of addresses that have left can go.
    budget.forget(roomId);
    budget.note(roomId, quotas);
    callback();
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

const services: Omit<RoomServices, 'limits' | 'log' | 'clock' | 'boards' | 'think'> = {
  random: systemRandom,
  compress,
  sleep: main.sleep,
  meter: { moved: () => void main.moved(), refused: (code) => void main.refused(code) },
};

function clockFor(roomId: string): Clock {
  return {
    now: () => now,
    date: () => date,
    at(time, callback) {
      const alarmId = ++lastAlarmId;
      alarms.set(alarmId, callback);
      void main.setAlarm(roomId, alarmId, time);
      return () => {
        if (alarms.delete(alarmId)) void main.clearAlarm(alarmId);
      };
    },
  };
}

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
      const refusal = budget.claim(claim, cellLimits);
      if (!refusal) void main.spend(claim);
      return refusal;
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
