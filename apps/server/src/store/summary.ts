// What a player's records add up to. It takes one record at a time, so none is read twice.
import { isDeepStrictEqual } from 'node:util';
import { DAY_MS, helpIn, progressReportSchema, recordSchema } from '@sappers/protocol';
import type { PlayerRecord, Tally } from '@sappers/protocol';
import * as z from 'zod/mini';

// These two keep a summary small, however long its player has played.
const MOST_TALLIES = 200;
const MOST_WEEKS = 52;

const WEEK_MS = 7 * DAY_MS;
/** Dates count from a Thursday. */
const FIRST_MONDAY = 4 * DAY_MS;

export const playerSummarySchema = z.object({
  rounds: z.int(),
  wins: z.int(),
  /** The fastest of each category. Of equal times, the earlier round. */
  bests: z.record(z.string(), recordSchema),
  ...progressReportSchema.shape,
});
export type PlayerSummary = z.infer<typeof playerSummarySchema>;

export const emptySummary = (): PlayerSummary => ({ rounds: 0, wins: 0, bests: {}, tallies: [] });

/** Records must come in their order. */
export function addRecord(
  summary: PlayerSummary,
  record: PlayerRecord,
  category: string | null,
): void {
  const { bests, tallies } = summary;
  summary.rounds++;
  summary.wins += Number(record.won);
  if (category !== null && record.standing.timeMs < (bests[category]?.standing.timeMs ?? Infinity))
    bests[category] = record;
  count(moveToFront(tallies, gameOf(record)), record);
}

function gameOf({ settings, players, origin }: PlayerRecord): Tally['game'] {
  const { mode, width, height, mines, noGuess, hard } = settings;
  return { mode, width, height, mines, noGuess, hard, alone: players === 1, origin: origin.kind };
}

/** Gives the tally of this game, which is new if there was none. */
function moveToFront(tallies: Tally[], game: Tally['game']): Tally {
  const index = tallies.findIndex((other) => isDeepStrictEqual(other.game, game));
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
