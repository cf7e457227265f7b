import { addChallengeTables } from './challenge-tables.ts';
import type { Connection } from './connection.ts';
import { COMMIT_FUNCTION } from './postgres/commit-function.ts';
import { addTrigger } from './triggers.ts';

/** Built-in bots have lines but no row in `players`. In format 1 they had these names. */
const BOT_NAMES = `'Bolt', 'Cog', 'Rivet', 'Gizmo', 'Sprocket', 'Piston', 'Ratchet', 'Widget',
  'Dynamo', 'Gasket', 'Relay', 'Servo', 'Tappet', 'Washer', 'Pulley', 'Spanner'`;

/** Only adds columns and indexes to the large tables. That rewrites no row, but reads each. */
export async function migrateToFormat2(connection: Connection): Promise<void> {
  const { kind, run, syntax } = connection;
  const { bigint, bytes, table, keyedTable } = syntax;
  // A commit starts with this table, so older nodes wait here instead of deadlocking further on.
  if (kind === 'postgres') await run('LOCK rooms IN EXCLUSIVE MODE');
  await run(`
    ALTER TABLE players ADD last_ended_at ${bigint};
    ALTER TABLE room_states ADD visit_date ${bigint};
    ALTER TABLE replays ADD packed ${bytes};
    ALTER TABLE replay_actions ADD packed ${bytes};
    ALTER TABLE records ADD packed ${bytes};
    ALTER TABLE dailies ADD visited_at ${bigint} NOT NULL DEFAULT 0;
    ALTER TABLE lines ADD team integer;

    CREATE TABLE store_time (
      id integer PRIMARY KEY CHECK (id = 1),
      ms ${bigint} NOT NULL
    ) ${keyedTable};

    CREATE TABLE deleted_players (
      id text PRIMARY KEY,
      visited_at ${bigint} NOT NULL
    ) ${keyedTable};
    CREATE INDEX deleted_players_visited ON deleted_players (visited_at);

    CREATE TABLE matches (
      room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
      id integer NOT NULL,
      json text NOT NULL,
      PRIMARY KEY (room, id)
    ) ${table};

    CREATE TABLE visits (
      player text NOT NULL REFERENCES players ON DELETE CASCADE,
      room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
      date ${bigint} NOT NULL,
      PRIMARY KEY (player, room)
    ) ${keyedTable};
    CREATE INDEX visits_room ON visits (room);

    ALTER TABLE replays ADD player text REFERENCES players ON DELETE CASCADE;
    CREATE INDEX replays_player ON replays (player) WHERE player IS NOT NULL;
    CREATE INDEX records_order ON records (player, ended_at);
    CREATE INDEX records_day ON records (player, day) WHERE day IS NOT NULL;

    CREATE TABLE summaries (
      player text PRIMARY KEY REFERENCES players ON DELETE CASCADE,
      through ${bigint} NOT NULL,
      json text NOT NULL
    ) ${table};

    -- Format 1 stamped visits with dates, so the store's time goes on from the latest of them.
    -- It can't be later than today, in case a clock was ahead for that visit.
    INSERT INTO store_time (id, ms)
    SELECT 1, CASE WHEN latest < ${Date.now()} THEN latest ELSE ${Date.now()} END FROM (
      SELECT max(at) AS latest FROM (
        SELECT max(visited_at) AS at FROM players
        UNION ALL SELECT max(visited_at) FROM room_states
        UNION ALL SELECT max(visited_at) FROM replays
      ) AS visits
    ) AS store WHERE latest IS NOT NULL;
    UPDATE dailies SET visited_at = coalesce((SELECT ms FROM store_time), 0);

    -- Format 1 let a room store a player's lines after that player was deleted.
    DELETE FROM lines WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = lines.player)
      AND (kind = 'chat' OR name NOT IN (${BOT_NAMES}));`);

  // Unlike a second step of the deleting statement, a trigger sees the rows of a commit that the
  // deletion had to wait for.
  await addTrigger(
    connection,
    'replays_deleted',
    'AFTER DELETE ON replays FOR EACH ROW',
    'DELETE FROM replay_actions WHERE replay = OLD.id',
  );
  await addTrigger(
    connection,
    'players_deleted',
    'AFTER DELETE ON players FOR EACH ROW',
    `DELETE FROM lines WHERE player = OLD.id;
     INSERT INTO deleted_players (id, visited_at)
     VALUES (OLD.id, coalesce((SELECT ms FROM store_time), 0)) ON CONFLICT DO NOTHING`,
  );

  await addChallengeTables(connection);

  // The new function has another name, so that an older node's commits fail.
  if (kind === 'postgres') await run(`DROP FUNCTION sappers_commit; ${COMMIT_FUNCTION}`);
}
