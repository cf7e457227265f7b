import type { Progress, Seat } from '@sappers/model';
import { playThrough, type Replay, type Step } from './replay.ts';

/** A step worth going back to. */
export interface Moment {
  readonly type: 'hit' | 'lead';
  readonly step: number;
  readonly seat: Seat;
}

export interface ScoreAt {
  readonly timeMs: number;
  readonly score: number;
}

export interface Story {
  readonly moments: Moment[];
  /** Each player's score whenever it changed. */
  readonly scores: Map<Seat, ScoreAt[]>;
}

/** What happened in a round, as far as it can be told without a solver. */
export function storyOf(replay: Replay): Story {
  const story: Story = { moments: [], scores: new Map() };
  const hits = new Map<Seat, number>();
  let leader: Seat | null = null;
  for (const played of playThrough(replay)) {
    const { step, timeMs, round } = played;
    const changed = changedPlayers(played);
    for (const { seat, score, hits: hitsNow } of changed) {
      if (hitsNow > (hits.get(seat) ?? 0)) story.moments.push({ type: 'hit', step, seat });
      hits.set(seat, hitsNow);
      const scores = story.scores.get(seat) ?? [];
      if (scores.at(-1)?.score !== score) scores.push({ timeMs, score });
      story.scores.set(seat, scores);
    }
    const ahead = round.mode.competitive && changed.length > 0 ? soleLeader(round.players) : null;
    if (ahead === null || ahead === leader) continue;
    // Somebody has to move first; only overtaking is news.
    if (leader !== null) story.moments.push({ type: 'lead', step, seat: ahead });
    leader = ahead;
  }
  return story;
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
