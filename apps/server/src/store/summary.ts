// What a player's records add up to. It takes one record at a time, so none is read twice.
import { DAY_MS, helpIn, progressReportSchema, recordSchema } from '@sappers/protocol';
import type { PlayerRecord, Tally } from '@sappers/protocol';
import * as z from 'zod/mini';

// These two keep a summary small, however long its player has played.
const MOST_TALLIES = 200;
const MOST_WEEKS = 52;

const WEEK_MS = 7 * DAY_MS;
/** Dates count from a Thursday. */
const FIRST_MONDAY = 4 * DAY_MS;

const summarySchema = z.object({
  rounds: z.int(),
  wins: z.int(),
  /** By category. `json` is the record. */
  bests: z.record(z.string(), z.object({ timeMs: z.int(), json: z.string() })),
  ...progressReportSchema.shape,
});
export type Summary = z.infer<typeof summarySchema>;

export interface RecordRow {
  readonly won: number;
  readonly timeMs: number;
  readonly category: string | null;
  readonly json: string;
}

export const emptySummary = (): Summary => ({ rounds: 0, wins: 0, bests: {}, tallies: [] });

/** Null for a summary of another shape, which is then made again from the records. */
export const parseSummary = (json: string): Summary | null =>
  summarySchema.safeParse(JSON.parse(json)).data ?? null;

/** Records must come in their order. */
export function addRecord(summary: Summary, { won, timeMs, category, json }: RecordRow): void {
  summary.rounds++;
  summary.wins += won;
  if (category !== null && timeMs < (summary.bests[category]?.timeMs ?? Infinity))
    summary.bests[category] = { timeMs, json };
  // One damaged record shouldn't cost a player their whole page.
  const record = recordSchema.safeParse(JSON.parse(json)).data;
  if (record) count(moveToFront(summary.tallies, gameOf(record)), record);
}

function gameOf({ settings, players, origin }: PlayerRecord): Tally['game'] {
  const { mode, width, height, mines, noGuess, hard } = settings;
  return { mode, width, height, mines, noGuess, hard, alone: players === 1, origin: origin.kind };
}

/** Gives the tally of this game, which is new if there was none. */
function moveToFront(tallies: Tally[], game: Tally['game']): Tally {
  const key = Object.values(game).join();
  const index = tallies.findIndex((other) => Object.values(other.game).join() === key);
  const [tally = newTally(game)] = index < 0 ? [] : tallies.splice(index, 1);
  tallies.unshift(tally);
  tallies.splice(MOST_TALLIES);
  return tally;
}

function newTally(game: Tally['game']): Tally {
  const counts = { played: 0, won: 0, helped: 0, abandoned: 0, streak: 0, longestStreak: 0 };
  return { game, ...counts, clears: 0, timeMs: 0, bbbv: 0, best: null, weeks: [] };
}

function count(tally: Tally, record: PlayerRecord): void {
  const { won, reason, outcome, players, standing } = record;
  const hadHelp = helpIn(record).length > 0;
  tally.played++;
  tally.won += Number(won);
  tally.helped += Number(won && hadHelp);
  tally.abandoned += Number(reason === 'abandoned');
  tally.streak = won ? tally.streak + 1 : 0;
  tally.longestStreak = Math.max(tally.longestStreak, tally.streak);
  const isClear = outcome === 'won' || standing.status === 'finished' || (won && players === 1);
  if (isClear && !hadHelp) countClear(tally, record);
}

function countClear(tally: Tally, { replay, endedAt, standing }: PlayerRecord): void {
  const { timeMs, bbbv } = standing;
  if (timeMs < (tally.best?.timeMs ?? Infinity)) tally.best = { replay, timeMs };

  const start =
    Math.max(Math.floor((endedAt - FIRST_MONDAY) / WEEK_MS), 0) * WEEK_MS + FIRST_MONDAY;
  let week = tally.weeks.findLast((other) => other.start === start);
  if (!week) {
    week = { start, clears: 0, timeMs: 0, bbbv: 0 };
    // An uploaded round may be from an earlier week than the last.
    tally.weeks = [...tally.weeks, week].sort((a, b) => a.start - b.start).slice(-MOST_WEEKS);
  }
  for (const sums of [tally, week]) {
    sums.clears++;
    sums.timeMs += timeMs;
    sums.bbbv += bbbv;
  }
}
