import { isDeepStrictEqual } from 'node:util';
import { Minefield, Round } from '@sappers/model';
import type { Replay } from '@sappers/protocol';
import { fetchReplay, mainBoardOf } from '@sappers/sdk';
import type { Party, SteadyPlayer } from './crowd.ts';
import { query } from './postgres.ts';

/** Has the database itself note which process claims or writes each room. */
export async function auditWrites(databaseUrl: string): Promise<void> {
  await query(
    databaseUrl,
    `CREATE TABLE audit (turn bigserial, room text, seq bigint, epoch bigint, writer text);
     CREATE FUNCTION note_write() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       INSERT INTO audit (room, seq, epoch, writer)
       VALUES (NEW.id, NEW.seq, NEW.epoch, current_setting('application_name'));
       RETURN NULL;
     END $$;
     CREATE TRIGGER note_write AFTER INSERT OR UPDATE OF seq, epoch ON rooms
     FOR EACH ROW EXECUTE FUNCTION note_write()`,
  );
}

/** Counts writes by a process other than the last to claim the room, or out of sequence. */
export async function checkWriters(
  databaseUrl: string,
): Promise<{ strayWrites: number; takeovers: number }> {
  const [counts] = await query<{ strayWrites: number; takeovers: number }>(
    databaseUrl,
    `SELECT count(*) FILTER (WHERE NOT (is_claim OR is_commit))::integer AS "strayWrites",
            count(*) FILTER (WHERE is_claim AND has_moved)::integer AS takeovers
     FROM (SELECT writer <> lag(writer) OVER room AS has_moved,
             epoch > lag(epoch) OVER room AND seq = lag(seq) OVER room AS is_claim,
             epoch = lag(epoch) OVER room AND seq = lag(seq) OVER room + 1
               AND writer = lag(writer) OVER room AS is_commit
           FROM audit WINDOW room AS (PARTITION BY room ORDER BY turn)) AS writes`,
  );
  if (!counts) throw new Error('The audit gave no answer.');
  return counts;
}

/** How often another process has taken over the room behind this key. */
export async function takeoversOf(databaseUrl: string, key: string): Promise<number> {
  const rows = await query(
    databaseUrl,
    `SELECT FROM (SELECT writer <> lag(writer) OVER (ORDER BY turn) AS has_moved FROM audit
       WHERE room = (SELECT room FROM room_keys WHERE key = '${key}')) AS writes WHERE has_moved`,
  );
  return rows.length;
}

export interface MoveCheck {
  acknowledged: number;
  /** Players whose stored moves aren't exactly those that they were told of, in that order. */
  wrongHistories: number;
  /** Players whose board isn't the one that the stored moves lead to. */
  wrongViews: number;
  /** Rounds that ended by themselves, or in which a turn ran out. */
  decidedRounds: number;
  /** For each room, how often its round was paused. */
  pauses: number[];
}

/** Ends each room's round, and compares its stored replay with what its players were told. */
export async function checkMoves(url: string, crowd: readonly Party[]): Promise<MoveCheck> {
  const check: MoveCheck = {
    acknowledged: 0,
    wrongHistories: 0,
    wrongViews: 0,
    decidedRounds: 0,
    pauses: [],
  };
  for (const { players } of crowd) {
    await Promise.all(players.map((player) => player.rest()));
    const views = await Promise.all(players.map(settledBoardOf));
    const replay = await endRound(url, players);
    const round = roundBeforeStop(replay);
    const count = (type: string): number =>
      replay.actions.filter((action) => action.type === type).length;
    // The only deadline that should ever come is the end of the first countdown.
    if (replay.result.reason !== 'host' || count('deadline') > 1) check.decidedRounds++;
    check.pauses.push(count('pause'));

    for (const [nth, { client, accepted }] of players.entries()) {
      const [stored] = round.boardsSeenBy(client.view?.seat ?? null);
      if (!isDeepStrictEqual(views[nth], Array.from(stored?.cells ?? []))) check.wrongViews++;
      const moves = replay.actions.flatMap((action) =>
        action.type === 'move' && action.seat === client.view?.seat ? [action.move] : [],
      );
      check.acknowledged += accepted.length;
      if (!isDeepStrictEqual(moves, accepted)) check.wrongHistories++;
    }
  }
  return check;
}

async function settledBoardOf({ client }: SteadyPlayer): Promise<number[]> {
  // An answer comes after every earlier event.
  await client.send({ type: 'ready', ready: false });
  return Array.from(mainBoardOf(await client.until())?.cells ?? []);
}

async function endRound(url: string, players: readonly SteadyPlayer[]): Promise<Replay> {
  const host = players.find(({ client: { view } }) => view?.seat === view?.room.host)?.client;
  await host?.send({ type: 'stop' });
  const id = host?.view?.round.replay;
  if (!id) throw new Error('The round did not end.');
  return fetchReplay(url, id);
}

function roundBeforeStop({ settings, layout, actions }: Replay): Round {
  const round = new Round(settings);
  round.lay({ minefield: Minefield.fromRows(layout.rows), start: layout.start });
  for (const action of actions) if (action.type !== 'stop') round.apply(action);
  return round;
}
