// How long the requests of Your games take for a player with a long history, beside a tenth of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import { Board, HIDDEN, layMines, PRESETS, type Action } from '@sappers/model';
import { DAY_MS, DEFAULT_LIMITS, resolveSettings, type Upload } from '@sappers/protocol';
import { newId } from '@sappers/room';
import { ApiError, fetchHistory, fetchProfile, fetchTallies } from '@sappers/sdk';
import { makeSecret, uploadRound } from '@sappers/sdk';
import { atMost, flags, percentile, report, rounded } from '../report.ts';
import { seededRandom } from '../sampling.ts';
import { withServer } from '../scratch-server.ts';

const ROUNDS = flags.quick ? 1000 : 10_000;
const VISITS = 41;
const UPLOADS_AT_ONCE = 20;
const YEAR_MS = 365 * DAY_MS;
const BOARDS = [PRESETS.beginner, PRESETS.ten, PRESETS.intermediate];

const random = seededRandom('progress');
const pack = (bytes: Uint8Array | string): string => deflateRawSync(bytes).toString('base64');

/** A win on one of the presets. Its player reveals each safe cell in turn. */
function wonRound(ageMs: number): Upload {
  const size = BOARDS[random(BOARDS.length)] ?? PRESETS.beginner;
  const resolution = resolveSettings({ ...size, noGuess: false, lives: 1 }, DEFAULT_LIMITS);
  if (!resolution.ok) throw new Error(resolution.problem.message);
  const minefield = layMines(size, random, 0);
  const board = new Board(minefield);
  const actions: Action[] = [{ type: 'begin', at: 0, seats: [1] }];
  for (let cell = 0, at = 0; board.status === 'playing'; cell++) {
    if (minefield.isMine(cell) || board.faceOf(cell) !== HIDDEN) continue;
    board.reveal(cell);
    at += 200 + random(400);
    actions.push({ type: 'move', at, seat: 1, move: { type: 'reveal', cell } });
  }
  const json = JSON.stringify(actions);
  return {
    id: newId(random),
    ageMs,
    settings: resolution.settings,
    layout: { mines: pack(minefield.toBytes()), start: null },
    actions: { packed: pack(json), bytes: json.length },
  };
}

/** The token of a new player who has played this many rounds over the last year. */
async function playerWith(url: string, rounds: number): Promise<string> {
  const token = makeSecret();
  for (let done = 0; done < rounds; done += UPLOADS_AT_ONCE) {
    const ageMs = Math.floor(YEAR_MS * (1 - done / rounds));
    const uploads = Array.from({ length: UPLOADS_AT_ONCE }, () => wonRound(ageMs));
    await Promise.all(uploads.map((upload) => uploadPatiently(url, token, upload)));
  }
  return token;
}

/** One address may upload only so much a second. */
async function uploadPatiently(url: string, token: string, upload: Upload): Promise<void> {
  try {
    await uploadRound(url, token, upload);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 429)) throw error;
    await sleep(100);
    await uploadPatiently(url, token, upload);
  }
}

/** The requests for a player's records, in the order in which the page makes them. */
async function visitMs(url: string, token: string): Promise<number> {
  const start = performance.now();
  await fetchProfile(url, token);
  await Promise.all([fetchTallies(url, token), fetchHistory(url, token)]);
  return performance.now() - start;
}

const players = await withServer({ MAX_ADDRESS_CONNECTIONS: '10000' }, [], async ({ url }) => {
  const measured = [];
  for (const rounds of [ROUNDS / 10, ROUNDS]) {
    const token = await playerWith(url, rounds);
    const firstMs = await visitMs(url, token);
    if ((await fetchProfile(url, token)).wins !== rounds) throw new Error('Rounds are missing.');
    measured.push({ rounds, token, firstMs, samples: new Array<number>() });
  }
  // The players take turns, and each visit has a new round to add up.
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { token, samples } of measured) {
      await uploadPatiently(url, token, wonRound(0));
      samples.push(await visitMs(url, token));
    }
  }
  return measured;
});

console.table(
  players.map(({ rounds, firstMs, samples }) => ({
    rounds,
    'median, ms': rounded(percentile(samples, 0.5)),
    'slowest, ms': rounded(percentile(samples, 1)),
    'first visit ever, ms': rounded(firstMs),
  })),
);
const [fewMs = NaN, manyMs = NaN] = players.map(({ samples }) => percentile(samples, 0.5));
report([
  atMost(`Your games with ${ROUNDS} rounds, ms`, manyMs, 50),
  atMost('the same, over a tenth of the rounds', manyMs / fewMs, 2),
]);
