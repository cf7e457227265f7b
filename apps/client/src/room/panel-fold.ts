import type { RoomView } from '@sappers/protocol';

/**
 * Whether the side panel is unfolded. Beside a large board it unfolds by itself once there is
 * somebody to talk to, but only before a round starts, since that moves the board.
 */
export class PanelFold {
  /** What the player chose, which stands over everything else. */
  #chosen: boolean | null = null;
  #isWanted: boolean | null = null;

  /** Call it with each view. */
  follow({ members, lines, room, round }: RoomView): void {
    const mayMove = this.#isWanted === null || (round.startedAt === null && !round.result);
    if (!mayMove) return;
    const hasTalk = lines.some(({ kind }) => kind === 'chat');
    const people = Math.max(members.length, round.players.length);
    this.#isWanted ||= people > 1 || room.watchers > 0 || hasTalk;
  }

  choose(isOpen: boolean): void {
    this.#chosen = isOpen;
  }

  isOpen(isScreenSmall: boolean): boolean {
    return this.#chosen ?? (this.#isWanted === true && !isScreenSmall);
  }
}
