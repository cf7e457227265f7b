import { DEFAULT_LIMITS, resolveSettings } from '@sappers/protocol';

export const HOUR = 60 * 60 * 1000;
export const DAY = 24 * HOUR;
export const NOW = Date.UTC(2027, 0, 15);
export const ADA = { id: 'ada', name: 'Ada' };
export const AWKWARD = `'"\\ $1 -- \u{1f4a3} مرحبا`;

export const stateRow = (online, listed = true) => ({
  json: '"state"',
  summary: '{}',
  online,
  listed,
});
export const line = (id, player) => ({
  id,
  at: NOW,
  kind: 'chat',
  player,
  name: 'N',
  text: AWKWARD,
});

export const firstCommit = (roomId, more) => ({
  roomId,
  seq: 1,
  at: NOW,
  checkpoint: '"first"',
  state: stateRow(0),
  keys: { play: `${roomId}-play`, watch: `${roomId}-watch` },
  ...more,
});
export const nextCommit = (seq, more) => ({ roomId: 'a', seq, at: NOW, ...more });

const STANDING = {
  ...{ seat: 1, status: 'playing', place: 1, score: 71, bbbv: 9 },
  ...{ hits: 0, hints: 0, reveals: 9, chords: 0, marks: 0 },
};
const RECORD = {
  settings: resolveSettings({}, DEFAULT_LIMITS).settings,
  ...{ origin: { kind: 'random' }, outcome: 'won', players: 1 },
};

export function finishedRound(replayId, { endedAt = NOW, timeMs = 1, won = true, ...more } = {}) {
  const record = { ...RECORD, replay: replayId, endedAt, won, standing: { ...STANDING, timeMs } };
  const records = [{ playerId: ADA.id, record, category: null, day: null, ...more }];
  return { replayId, json: `"${replayId}"`, records };
}

/** Moves the store's own time on. */
export const pass = async ({ queries }, ms) => queries.advanceTime(await queries.readTime(), ms);

/** Gives each name a player, and a try at the challenge "day". */
export async function addTries(store, tries) {
  const finished = [];
  for (const [playerId, timeMs, more] of tries) {
    await store.queries.identify(`hash ${playerId}`, { id: playerId, name: playerId });
    const attempt = { challenge: 'day', hasPlace: true, isLate: false, ...more };
    finished.push(finishedRound(`r${finished.length}`, { playerId, timeMs, try: attempt }));
  }
  await store.commit(firstCommit('a', { finished }));
}
