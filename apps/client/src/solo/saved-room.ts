import { stateSchema, storedReplaySchema } from '@sappers/room';
import type { LoadedRoom, RoomCommit } from '@sappers/room';
import { uploadSchema } from '@sappers/protocol';
import { makeSecret } from '@sappers/sdk';
import * as z from 'zod/mini';
import { namesStartingWith, read, remove, write } from './device-storage.ts';
import type { Finished } from './finished-rounds.ts';
import { packText, unpackText } from './packing.ts';

/** What changes now and then. The log, which grows with each move, is stored beside it. */
const headSchema = z.object({
  /** New with each checkpoint, so that a log is never taken for another's. */
  stamp: z.string(),
  state: z.string(),
  checkpoint: z.string(),
  /** The actions from before the checkpoint, as JSON lists. */
  archived: z.array(z.object({ replayId: z.string(), actions: uploadSchema.shape.actions })),
});
type Head = z.infer<typeof headSchema>;

const logSchema = z.object({ stamp: z.string(), rows: z.array(z.string()) });

/** The store of a room in the browser. There is one for all tabs, and the last to open it has it. */
export class SavedRoom {
  /** False while storage is blocked or full. The room then lives in memory alone. */
  isSaved = false;
  readonly #tab = makeSecret();
  #head: Head = { stamp: '', state: '', checkpoint: '', archived: [] };
  #log: string[] = [];

  /** Whether another tab has taken the room over, or deleted it. */
  get isTaken(): boolean {
    return this.isSaved && read('tab', z.string()) !== this.#tab;
  }

  /** Takes the room for this tab. Null if there is none; throws if it is damaged. */
  load(): Pick<LoadedRoom, 'state' | 'checkpoint' | 'log'> | null {
    if (namesStartingWith('room').length === 0) return null;
    const head = read('room', headSchema);
    if (!head) throw new Error('The saved room is damaged.');
    const log = read('log', logSchema);
    this.#head = head;
    this.#log = log?.stamp === head.stamp ? log.rows : [];
    this.isSaved = write('tab', this.#tab);
    const state = stateSchema.parse(JSON.parse(head.state));
    return { state, checkpoint: head.checkpoint, log: this.#log };
  }

  /** Rounds that have ended go to `finish` first, so that a crash in between can't lose one. */
  commit(commit: RoomCommit, finish: (round: Finished) => void): void {
    const { log, checkpoint, state, archived = [], finished = [], discarded = [] } = commit;
    const head = this.#head;
    for (const { replayId, actions } of archived)
      head.archived.push({ replayId, actions: packText(actions) });
    for (const { replayId, json, records } of finished) {
      if (records.length > 0) finish(this.#finishedRound(replayId, json));
    }
    const over = [...discarded, ...finished.map(({ replayId }) => replayId)];
    head.archived = head.archived.filter(({ replayId }) => !over.includes(replayId));
    if (state) head.state = state.json;
    if (log !== undefined) this.#log.push(log);
    if (checkpoint !== undefined) {
      Object.assign(head, { checkpoint, stamp: makeSecret() });
      this.#log = [];
    }
    this.#save(state !== undefined || checkpoint !== undefined);
  }

  #finishedRound(id: string, json: string): Finished {
    const { endedAt, settings, layout, result } = storedReplaySchema.parse(JSON.parse(json));
    const lists = this.#head.archived.filter(({ replayId }) => replayId === id);
    const items = lists.map(({ actions }) => unpackText(actions).slice(1, -1));
    return { id, endedAt, settings, layout, result, actions: packText(`[${items.join()}]`) };
  }

  /** After a failure it tries again with the next head, as a log is of no use without one. */
  #save(hasNewHead: boolean): void {
    const wasSaved = this.isSaved;
    const hasHead = hasNewHead ? write('room', this.#head) && write('tab', this.#tab) : wasSaved;
    this.isSaved = hasHead && write('log', { stamp: this.#head.stamp, rows: this.#log });
    // An outdated copy would bring back a round that has since gone on, or ended.
    if (wasSaved && !this.isSaved) remove('room');
  }
}
