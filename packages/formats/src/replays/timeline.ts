import type { Progress, Seat } from '@sappers/model';
import { playThrough, type Replay, type Step } from './replay.ts';

/** A step at which a player hit a mine or took the lead. */
export interface Moment {
  readonly type: 'hit' | 'lead';
  readonly step: number;
  readonly seat: Seat;
}

export interface ScoreAt {
  readonly timeMs: number;
  readonly score: number;
}

export interface Timeline {
  readonly moments: Moment[];
  /** Each player's score whenever it changed. */
  readonly scores: Map<Seat, ScoreAt[]>;
}

/** What happened in a round, as far as it can be told without a solver. */
export function timelineOf(replay: Replay): Timeline {
  const timeline: Timeline = { moments: [], scores: new Map() };
  const hits = new Map<Seat, number>();
  let leader: Seat | null = null;
  for (const played of playThrough(replay)) {
    const { step, timeMs, round } = played;
    const changed = changedPlayers(played);
    for (const { seat, score, hits: hitsNow } of changed) {
      if (hitsNow > (hits.get(seat) ?? 0)) timeline.moments.push({ type: 'hit', step, seat });
      hits.set(seat, hitsNow);
      const scores = timeline.scores.get(seat) ?? [];
      if (scores.at(-1)?.score !== score) scores.push({ timeMs, score });
      timeline.scores.set(seat, scores);
    }
    const ahead = round.mode.competitive && changed.length > 0 ? soleLeader(round.players) : null;
    if (ahead === null || ahead === leader) continue;
    // The first player to score has overtaken nobody, so that is no change of lead.
    if (leader !== null) timeline.moments.push({ type: 'lead', step, seat: ahead });
    leader = ahead;
  }
  return timeline;
}

function changedPlayers({ changes, round }: Step): Progress[] {
  return changes.flatMap((change) =>
    change.type === 'progress' ? (round.player(change.seat) ?? []) : [],
  );
}

function soleLeader(players: readonly Progress[]): Seat | null {
  const best = Math.max(...players.map(({ score }) => score));
  const [first, second] = players.filter(({ score }) => score === best);
  return first && !second ? first.seat : null;
}
