import { areTeammates, teamsOf, type Progress, type Seat, type Team } from '@sappers/model';
import { playThrough, type Replay, type Step } from './replay.ts';

/** A step at which a player hit a mine or took the lead. */
export interface Moment {
  readonly type: 'hit' | 'lead';
  readonly step: number;
  readonly seat: Seat;
  /** Where teams play, the one that took the lead. `seat` is its player who moved, or its first. */
  readonly team?: Team;
}

export interface ScoreAt {
  readonly timeMs: number;
  readonly score: number;
}

export interface Timeline {
  readonly moments: Moment[];
  /** Each player's score whenever it changed. */
  readonly scores: Map<Seat, ScoreAt[]>;
  readonly teamScores: Map<Team, ScoreAt[]>;
}

/** What happened in a round, as far as it can be told without a solver. */
export function timelineOf(replay: Replay): Timeline {
  const timeline: Timeline = { moments: [], scores: new Map(), teamScores: new Map() };
  const hits = new Map<Seat, number>();
  let leader: Seat | null = null;
  for (const played of playThrough(replay)) {
    const { step, timeMs, round } = played;
    const changed = changedPlayers(played);
    for (const { seat, score, hits: hitsNow } of changed) {
      if (hitsNow > (hits.get(seat) ?? 0)) timeline.moments.push({ type: 'hit', step, seat });
      hits.set(seat, hitsNow);
      addScore(timeline.scores, seat, { timeMs, score });
    }
    if (!round.mode.competitive || changed.length === 0) continue;
    const teams = teamsOf(round);
    for (const { team, score } of teams) addScore(timeline.teamScores, team, { timeMs, score });

    const ahead = soleLeader(teams.length > 0 ? teams : round.players);
    if (ahead === null || ahead.seat === leader) continue;
    const { team } = ahead;
    const { seat } = changed.find((player) => areTeammates(player, ahead)) ?? ahead;
    // The first to score has overtaken nobody, so that is no change of lead.
    if (leader !== null) timeline.moments.push({ type: 'lead', step, seat, ...(team && { team }) });
    leader = ahead.seat;
  }
  return timeline;
}

function addScore(histories: Map<number, ScoreAt[]>, whose: number, latest: ScoreAt): void {
  const scores = histories.get(whose) ?? [];
  if (scores.at(-1)?.score !== latest.score) scores.push(latest);
  histories.set(whose, scores);
}

function changedPlayers({ changes, round }: Step): Progress[] {
  return changes.flatMap((change) =>
    change.type === 'progress' ? (round.player(change.seat) ?? []) : [],
  );
}

function soleLeader(players: readonly Progress[]): Progress | null {
  const best = Math.max(...players.map(({ score }) => score));
  const [first, second] = players.filter(({ score }) => score === best);
  return first && !second ? first : null;
}
