import { cellCount } from '@sappers/model';
import { isTry } from '@sappers/protocol';
import { runsItself } from './round/auto-start.ts';
import type { RoundChanges } from './round/lifecycle.ts';
import type { RoomState, StateChanges } from './state.ts';
import type { Activity, Checkpoint, LogRow, RoomCommit, StateRow } from './stored.ts';
import type { StoredState, Summary } from './stored.ts';

/** Loading a room replays its log, so the log is cut short by a checkpoint this often... */
const ENTRIES_PER_CHECKPOINT = 1000;
/** ...or less often on a large board, so that a checkpoint's cost per move stays the same. */
const CELLS_PER_ENTRY = 200;
/** While people play, the stored share of the board that is cleared is at most this old. */
const ACTIVITY_MS = 30_000;
/** A list of rooms names eight others who are there, and one of these may be its reader. */
const MOST_NAMED = 9;

/** Turns a room's changes into commits: mostly a row for its log, and now and then a checkpoint. */
export class CommitEncoder {
  /** The actions in the log. The next checkpoint moves them to their rounds' replays. */
  #loggedActions: RoundChanges['actions'];
  #logEntries: number;
  #storedRow: StateRow | null = null;
  #rowMadeAt = 0;

  /** `seq` is the number of the room's last commit, and `log` is what is in its log. */
  constructor(
    private readonly state: RoomState,
    private seq: number,
    log: LogRow,
  ) {
    const { replayId } = state.lifecycle.header;
    this.#loggedActions = log.actions.map((action) => ({ replayId, action }));
    this.#logEntries = log.actions.length + log.counts.length;
  }

  /** Null if there is nothing to store. */
  encode(changes: StateChanges): RoomCommit | null {
    const { details, seats, lines, counts, round, hasHeartbeat, endedMatches } = changes;
    const { id, services, timekeeper } = this.state;
    const entries = round.actions.length + counts.length + Number(hasHeartbeat);
    this.#loggedActions.push(...round.actions);
    this.#logEntries += entries;
    const needsCheckpoint = round.needsCheckpoint || this.#logEntries > this.#mostLogEntries();
    const isStale =
      round.actions.length > 0 && services.clock.now() - this.#rowMadeAt > ACTIVITY_MS;
    const hasDropOut = round.actions.some(({ action }) => action.type === 'resign');
    const mayHaveNewRow =
      details ?? seats ?? (round.needsCheckpoint || round.hasNewPlayer || hasDropOut || isStale);
    const row = mayHaveNewRow ? this.#newStateRow() : undefined;
    if (!needsCheckpoint && !row && !lines && entries === 0) return null;

    const actions = round.actions.map(({ action }) => action);
    const log: LogRow = { aliveAt: timekeeper.aliveAt, actions, counts };
    return {
      roomId: id,
      seq: ++this.seq,
      at: services.clock.date(),
      ...(needsCheckpoint ? this.#checkpoint(round) : entries > 0 && { log: JSON.stringify(log) }),
      ...(row && { state: row }),
      ...(details?.hasNewKeys && { keys: this.state.details.current.keys }),
      ...(lines && { addedLines: lines.added, droppedLines: lines.dropped.map(({ id }) => id) }),
      ...(seats && { renamed: seats.renamed, leavers: [...seats.removed] }),
      ...(row && { visitors: this.#visitorsIn(changes) }),
      ...(endedMatches.length > 0 && {
        matches: endedMatches.map((match) => ({ id: match.id, json: JSON.stringify(match) })),
      }),
    };
  }

  /** Only those who have been told the room's play key, so that a list never gives it away. */
  #visitorsIn({ details, seats: seating }: StateChanges): string[] {
    const { seats, lifecycle } = this.state;
    if (isTry(lifecycle.header.origin)) return [];
    const arrivals = Array.from(seating?.arrived ?? [], (id) => seats.ofPlayer(id) ?? []).flat();
    const told = details?.hasNewKeys ? seats.present() : arrivals;
    return told.flatMap(({ id, house }) => (house ? [] : id));
  }

  #mostLogEntries(): number {
    return Math.max(ENTRIES_PER_CHECKPOINT, this.state.lifecycle.cellsFor() / CELLS_PER_ENTRY);
  }

  /** Finishing or discarding a round changes the phase, so both always come with a checkpoint. */
  #checkpoint({ finished, discarded }: RoundChanges): Partial<RoomCommit> {
    const { lifecycle, sessions, seats, timekeeper } = this.state;
    // A leaver may not have heard the last answers, and send those commands again.
    const holders = [...seats.all(), ...seats.former().filter(({ cause }) => cause === 'left')];
    const counts = sessions.save(new Set(holders.map(({ seat }) => seat)));
    const checkpoint: Checkpoint = { aliveAt: timekeeper.aliveAt, ...lifecycle.save(), counts };

    const logged = this.#loggedActions.filter(({ replayId }) => !discarded.includes(replayId));
    const archived = Array.from(new Set(logged.map(({ replayId }) => replayId)), (replayId) => {
      const own = logged.filter((entry) => entry.replayId === replayId);
      return { replayId, actions: JSON.stringify(own.map(({ action }) => action)) };
    });
    this.#loggedActions = [];
    this.#logEntries = 0;
    return { checkpoint: JSON.stringify(checkpoint), archived, finished, discarded };
  }

  /** Undefined if the store has this very row already. */
  #newStateRow(): StateRow | undefined {
    const { seats, lifecycle, capacity, isFull } = this.state;
    const { header, round, phase } = lifecycle;
    const details = this.state.details.current;
    const { title, locked } = details;
    const { minesAsked } = header;
    const cells = lifecycle.cellsFor();
    const out = details.public ? lifecycle.dropOuts() : undefined;
    const state: StoredState = { details, seating: seats.save(), round: header, cells, out };
    const people = seats.peoplePresent();
    const cleared = round.opened / (cellCount(round.settings) - round.settings.mines);
    const summary: Summary & Activity = {
      title,
      settings: round.settings,
      minesAsked,
      phase,
      capacity,
      locked,
      teams: details.teams,
      match: details.matchPlan,
      cleared: Math.floor(cleared * 1000) / 1000,
      // A list shows the names that players have now, which would let a muted one talk.
      present: people.flatMap(({ id }) => (seats.isMuted(id) ? [] : id)).slice(0, MOST_NAMED),
      runsItself: runsItself(details),
    };
    const row = {
      json: JSON.stringify(state),
      summary: JSON.stringify(summary),
      online: people.length,
      listed: details.public && !locked && !isFull && !isTry(header.origin),
    };
    const stored = this.#storedRow;
    this.#storedRow = row;
    this.#rowMadeAt = this.state.services.clock.now();
    // `online` needn't be compared, since it follows from the seats in `json`.
    const isSame =
      stored?.json === row.json && stored.summary === row.summary && stored.listed === row.listed;
    return isSame ? undefined : row;
  }
}
