/**
 * Writes a group of commits, given as JSON, in one statement and one round trip.
 * It is a part of the second migration. Replace it in a new one, also to follow `MATCHES_KEPT`.
 */
export const COMMIT_FUNCTION = `
CREATE FUNCTION sappers_commit_2(node text, commits jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  c record;
  round record;
  entry record;
  new_tries tries[] := '{}';
  store_ms bigint := coalesce((SELECT ms FROM store_time), 0);
BEGIN
  FOR c IN SELECT * FROM jsonb_to_recordset(commits) AS given (
    "roomId" text, epoch bigint, seq bigint, at bigint, log text, checkpoint text, state jsonb,
    keys jsonb, "addedLines" jsonb, "droppedLines" bigint[], renamed jsonb, archived jsonb,
    finished jsonb, discarded text[], matches jsonb, visitors text[], leavers text[]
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
      INSERT INTO room_states (room, visited_at, visit_date, online, listed, summary, json)
      SELECT c."roomId", store_ms, c.at, online, listed::integer, summary, json
      FROM jsonb_to_record(c.state) AS state (online integer, listed boolean, summary text, json text)
      ON CONFLICT (room) DO UPDATE SET
        visited_at = excluded.visited_at, online = excluded.online, listed = excluded.listed,
        summary = excluded.summary, json = excluded.json,
        visit_date = greatest(c.at, coalesce(room_states.visit_date, room_states.visited_at));
    END IF;
    IF c.keys IS NOT NULL THEN
      DELETE FROM visits WHERE room = c."roomId";
      DELETE FROM room_keys WHERE room = c."roomId" AND role = 'watch';
      UPDATE room_keys SET role = 'retired' WHERE room = c."roomId" AND role = 'play';
      INSERT INTO room_keys (key, room, role)
      VALUES (c.keys->>'play', c."roomId", 'play'), (c.keys->>'watch', c."roomId", 'watch');
    END IF;

    IF c."addedLines" <> '[]' THEN
      -- With this lock a deletion comes wholly before the insert, or waits and takes its lines.
      PERFORM FROM players
      WHERE id = ANY (ARRAY(SELECT line->>'player' FROM jsonb_array_elements(c."addedLines") AS line))
      FOR KEY SHARE;
      INSERT INTO lines (room, id, at, kind, player, name, text, team)
      SELECT c."roomId", id, at, kind, player, name, text, team
      FROM jsonb_populate_recordset(NULL::lines, c."addedLines")
      WHERE NOT EXISTS (SELECT FROM deleted_players WHERE deleted_players.id = player);
    END IF;
    IF c."droppedLines" <> '{}' THEN
      DELETE FROM lines WHERE room = c."roomId" AND id = ANY (c."droppedLines");
    END IF;
    FOR nth IN 0 .. coalesce(jsonb_array_length(c.renamed), 0) - 1 LOOP
      UPDATE players SET name = c.renamed->nth->>'name' WHERE id = c.renamed->nth->>'id';
    END LOOP;

    IF c.leavers <> '{}' THEN
      DELETE FROM visits WHERE room = c."roomId" AND player = ANY (c.leavers);
    END IF;
    IF c.visitors <> '{}' THEN
      -- The lock passes over a player who is being deleted, where the foreign key would fail.
      INSERT INTO visits (player, room, date)
      SELECT id, c."roomId", c.at FROM players WHERE id = ANY (c.visitors) FOR KEY SHARE
      ON CONFLICT (player, room) DO UPDATE SET date = excluded.date;
    END IF;
    IF c.matches <> '[]' THEN
      INSERT INTO matches (room, id, json)
      SELECT c."roomId", id, json FROM jsonb_to_recordset(c.matches) AS given (id integer, json text);
      DELETE FROM matches
      WHERE room = c."roomId" AND id <= (c.matches->-1->>'id')::integer - 20;
    END IF;

    IF c.archived <> '[]' THEN
      -- A round's last list gets no room, which saves writing it a second time just below.
      INSERT INTO replay_actions (replay, seq, room, json, packed)
      SELECT "replayId", c.seq,
        CASE WHEN c.finished @> jsonb_build_array(jsonb_build_object('replayId', "replayId"))
          THEN NULL ELSE c."roomId" END,
        '', decode(packed, 'base64')
      FROM jsonb_to_recordset(c.archived) AS archived ("replayId" text, packed text);
    END IF;
    IF c.finished <> '[]' THEN
      FOR round IN SELECT * FROM jsonb_to_recordset(c.finished)
        AS finished ("replayId" text, packed text, records jsonb)
      LOOP
        INSERT INTO replays (id, visited_at, json, packed)
        VALUES (round."replayId", store_ms, '', decode(round.packed, 'base64'));
        UPDATE replay_actions SET room = NULL WHERE replay = round."replayId" AND room IS NOT NULL;
        FOR entry IN SELECT * FROM jsonb_to_recordset(round.records) AS given (
          "playerId" text, "endedAt" bigint, won integer, "timeMs" bigint, category text, day text,
          packed text, try jsonb
        ) ORDER BY "playerId" LOOP
          WITH player AS (
            UPDATE players SET last_ended_at = greatest(entry."endedAt", 1 + coalesce(
              last_ended_at, (SELECT max(ended_at) FROM records WHERE player = entry."playerId")))
            WHERE id = entry."playerId" RETURNING id, last_ended_at
          )
          INSERT INTO records (player, replay, ended_at, won, time_ms, category, day, json, packed)
          SELECT id, round."replayId", last_ended_at, entry.won, entry."timeMs", entry.category,
            entry.day, '', decode(entry.packed, 'base64')
          FROM player;
          IF FOUND AND entry.try IS NOT NULL THEN
            new_tries := new_tries || ROW(entry."playerId", entry.try->>'challenge', round."replayId",
              CASE WHEN (entry.try->'hasPlace')::boolean THEN entry."timeMs" END,
              (entry.try->'isLate')::boolean::integer)::tries;
          END IF;
        END LOOP;
      END LOOP;
    END IF;
    IF c.discarded <> '{}' THEN
      DELETE FROM replay_actions WHERE replay = ANY (c.discarded);
    END IF;
  END LOOP;

  -- All nodes update a daily board's counts. Doing so last, and in one order, avoids a deadlock.
  IF cardinality(new_tries) > 0 THEN
    INSERT INTO tries SELECT * FROM unnest(new_tries) ORDER BY challenge, time_ms
    ON CONFLICT DO NOTHING;
  END IF;
END $$`;
