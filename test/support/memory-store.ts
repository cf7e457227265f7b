import { stateSchema } from '@sappers/room';

/** One room's store, as a few lists. */
export class MemoryStore {
  /** What has been committed. */
  room = { id: 'room', log: [], lines: [] };
  finished = [];
  matches = [];
  /** Players' names by their ids. */
  names = new Map();

  load() {
    const players = Array.from(this.names, ([id, name]) => ({ id, name }));
    return { ...this.room, state: structuredClone(this.room.state), players };
  }

  commit({ seq, log, checkpoint, state, addedLines = [], droppedLines = [], ...rest }) {
    const { room } = this;
    room.seq = seq;
    if (log) room.log.push(log);
    if (checkpoint) Object.assign(room, { checkpoint, log: [] });
    if (state) room.state = stateSchema.parse(JSON.parse(state.json));
    if (state) room.listed = state.listed;
    room.lines = [...room.lines, ...addedLines].filter(({ id }) => !droppedLines.includes(id));
    for (const { id, name } of rest.renamed ?? []) this.names.set(id, name);
    this.matches.unshift(...(rest.matches ?? []).map(({ json }) => JSON.parse(json)));
    this.finished.push(...(rest.finished ?? []));
  }

  deletePlayer(id) {
    this.names.delete(id);
    this.room.lines = this.room.lines.filter(({ player }) => player !== id);
  }

  /** The records of a player's finished rounds, with what each counts for. */
  recordsOf(id) {
    return this.finished
      .flatMap(({ records }) => records)
      .filter(({ playerId }) => playerId === id);
  }
}
