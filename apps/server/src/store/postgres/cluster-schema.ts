/** What the first migration adds for a cluster. Backups leave it out. Change it in a new one. */
export const CLUSTER_SCHEMA = `
CREATE TABLE sappers_format (version integer NOT NULL);
INSERT INTO sappers_format VALUES (0);

-- A row for each start of a process. Other nodes send its secret with the requests they forward.
CREATE TABLE nodes (
  id text PRIMARY KEY,
  address text,
  secret text NOT NULL,
  expires_at timestamptz NOT NULL
);
CREATE VIEW live_nodes AS SELECT id, address, secret FROM nodes WHERE expires_at > now();

-- Deletions that a node learns of at its next heartbeat.
CREATE TABLE notices (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  node text NOT NULL REFERENCES nodes ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('player-deleted', 'room-deleted')),
  subject text NOT NULL
);

-- With spare space in each page, and no index on what changes, a commit updates the row in place.
ALTER TABLE rooms ADD owner text, ADD epoch bigint NOT NULL DEFAULT 0, SET (fillfactor = 70);

-- Writes a group of commits, given as JSON, in one statement and one round trip.
CREATE FUNCTION sappers_commit(node text, commits jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  c record;
  round record;
BEGIN
  FOR c IN SELECT * FROM jsonb_to_recordset(commits) AS given (
    "roomId" text, epoch bigint, seq bigint, at bigint, log text, checkpoint text, state jsonb,
    keys jsonb, "addedLines" jsonb, "droppedLines" bigint[], renamed jsonb, archived jsonb,
    finished jsonb, discarded text[]
  ) LOOP
    -- The fence. It also locks the row, so a node that claims the room sees all of this or none.
    IF c.seq = 1 THEN
      INSERT INTO rooms (id, seq, owner, epoch) VALUES (c."roomId", 1, node, c.epoch)
      ON CONFLICT DO NOTHING;
    ELSE
      UPDATE rooms SET seq = c.seq
      WHERE id = c."roomId" AND owner = node AND epoch = c.epoch AND seq = c.seq - 1;
    END IF;
    IF NOT FOUND THEN
      RAISE 'Commit % is not next in room %, or the room is not this node''s.', c.seq, c."roomId";
    END IF;

    IF c.log IS NOT NULL THEN
      INSERT INTO log (room, seq, json) VALUES (c."roomId", c.seq, c.log);
    END IF;
    IF c.checkpoint IS NOT NULL THEN
      INSERT INTO checkpoints (room, seq, json) VALUES (c."roomId", c.seq, c.checkpoint)
      ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, json = excluded.json;
      DELETE FROM log WHERE room = c."roomId";
    END IF;
    IF c.state IS NOT NULL THEN
      INSERT INTO room_states (room, visited_at, online, listed, summary, json)
      SELECT c."roomId", c.at, online, listed::integer, summary, json
      FROM jsonb_to_record(c.state) AS state (online integer, listed boolean, summary text, json text)
      ON CONFLICT (room) DO UPDATE SET
        visited_at = excluded.visited_at, online = excluded.online, listed = excluded.listed,
        summary = excluded.summary, json = excluded.json;
    END IF;
    IF c.keys IS NOT NULL THEN
      DELETE FROM room_keys WHERE room = c."roomId" AND role = 'watch';
      UPDATE room_keys SET role = 'retired' WHERE room = c."roomId" AND role = 'play';
      INSERT INTO room_keys (key, room, role)
      VALUES (c.keys->>'play', c."roomId", 'play'), (c.keys->>'watch', c."roomId", 'watch');
    END IF;

    IF c."addedLines" <> '[]' THEN
      INSERT INTO lines (room, id, at, kind, player, name, text)
      SELECT c."roomId", id, at, kind, player, name, text
      FROM jsonb_populate_recordset(NULL::lines, c."addedLines");
    END IF;
    IF c."droppedLines" <> '{}' THEN
      DELETE FROM lines WHERE room = c."roomId" AND id = ANY (c."droppedLines");
    END IF;
    FOR nth IN 0 .. coalesce(jsonb_array_length(c.renamed), 0) - 1 LOOP
      UPDATE players SET name = c.renamed->nth->>'name' WHERE id = c.renamed->nth->>'id';
    END LOOP;

    IF c.archived <> '[]' THEN
      INSERT INTO replay_actions (replay, seq, room, json)
      SELECT "replayId", c.seq, c."roomId", actions
      FROM jsonb_to_recordset(c.archived) AS archived ("replayId" text, actions text);
    END IF;
    IF c.finished <> '[]' THEN
      FOR round IN SELECT * FROM jsonb_to_recordset(c.finished)
        AS finished ("replayId" text, json text, records jsonb)
      LOOP
        INSERT INTO replays (id, visited_at, json) VALUES (round."replayId", c.at, round.json);
        UPDATE replay_actions SET room = NULL WHERE replay = round."replayId";
        INSERT INTO records (player, replay, ended_at, won, time_ms, category, day, json)
        SELECT id, round."replayId", (record->'endedAt')::bigint, (record->'won')::boolean::integer,
          (record->'standing'->'timeMs')::bigint, category, day, record::text
        FROM jsonb_to_recordset(round.records)
          AS given ("playerId" text, record jsonb, category text, day text)
        JOIN players ON id = "playerId" FOR KEY SHARE OF players;
      END LOOP;
    END IF;
    IF c.discarded <> '{}' THEN
      DELETE FROM replay_actions WHERE replay = ANY (c.discarded);
    END IF;
  END LOOP;
END $$`;
