// What the others did on a co-op board while a player was away.
import type { Missed } from '@sappers/protocol';
import type { RoundLifecycle } from '../round/lifecycle.ts';
import type { Departure } from '../stored.ts';

/** Every seat may hold a figure for every player, so that is done only for a few. */
const MOST_PLAYERS_TOLD_APART = 16;
/** A reload or a short outage is no absence. */
const SHORTEST_ABSENCE_MS = 60_000;

export function departureFrom(lifecycle: RoundLifecycle, date: number): Departure | undefined {
  const { round, header } = lifecycle;
  if (round.mode.competitive || round.phase !== 'running') return undefined;
  const { players, opened } = round;
  const isCrowded = players.length > MOST_PLAYERS_TOLD_APART;
  return {
    round: header.id,
    date,
    opened,
    hits: players.reduce((sum, { hits }) => sum + hits, 0),
    players: isCrowded ? null : players.map(({ seat, score, hits }) => [seat, score, hits]),
  };
}

export function missedSince(
  then: Departure | undefined,
  { round, header }: RoundLifecycle,
  date: number,
): Missed | undefined {
  if (then?.round !== header.id || date - then.date < SHORTEST_ABSENCE_MS) return undefined;
  const opened = round.opened - then.opened;
  // A newcomer may have taken over a leaver's seat, and its figures with it.
  const hits = Math.max(round.players.reduce((sum, one) => sum + one.hits, 0) - then.hits, 0);
  if (opened + hits === 0) return undefined;

  const players = (then.players ? round.players : []).flatMap(({ seat, score, hits }) => {
    const [, scoreThen = 0, hitsThen = 0] = then.players?.find(([own]) => own === seat) ?? [];
    const work = { opened: Math.max(score - scoreThen, 0), hits: Math.max(hits - hitsThen, 0) };
    return work.opened + work.hits > 0 ? [{ seat, ...work }] : [];
  });
  players.sort((a, b) => b.opened - a.opened);
  return { round: header.id, leftAt: then.date, opened, hits, players };
}
