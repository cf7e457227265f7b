import type { RoomView } from '@sappers/protocol';
import type { Status } from '@sappers/sdk';

/** A server moves a room by having its clients reconnect, which takes far less than this. */
export const BRIEF_MS = 2000;

/**
 * Keeps a brief reconnect out of sight. The page is told of an outage only once it has lasted, and
 * the others, who may be reconnecting too, are given a moment to return before they show as away.
 */
export class Reconnection {
  /** Whether the connection has been down for long enough to say so. */
  isOutage = false;
  #wasOnline: boolean | null = null;
  /** The room as it was shown when the connection broke. */
  #before: RoomView | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `changed` is called when the passing of time alone changes what should be shown. */
  constructor(private readonly changed: () => void) {}

  /** Call it on each of the client's changes. */
  follow({ state }: Status, view: RoomView | null): void {
    const isOnline = state === 'online';
    if (isOnline === this.#wasOnline) return;
    this.#wasOnline = isOnline;
    this.isOutage = false;
    if (!isOnline) this.#before = view && this.shown(view);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (isOnline) this.#before = null;
      else this.isOutage = true;
      this.changed();
    }, BRIEF_MS);
  }

  /** The view, in which those who were here before a recent reconnect still are. */
  shown(view: RoomView): RoomView {
    const before = this.#before;
    if (!before) return view;
    const wereHere = new Set(before.members.filter(({ online }) => online).map(({ id }) => id));
    return {
      ...view,
      members: view.members.map((member) =>
        !member.online && wereHere.has(member.id) ? { ...member, online: true } : member,
      ),
      room: { ...view.room, watchers: Math.max(view.room.watchers, before.room.watchers) },
    };
  }
}
