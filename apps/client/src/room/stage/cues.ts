import type { BoardElement } from '../../board/board-element.ts';
import { playSound } from '../../sound/sound.ts';
import { room } from '../../strings/room.ts';
import { countOf, type Hold, type Moment } from './moment.ts';
import type { ResultCard } from './result-card.ts';

interface Shown {
  readonly round: number;
  readonly phase: string;
  readonly count: number | null;
  readonly hold?: Hold['kind'];
  readonly awaitsTurn?: boolean;
}

/** Plays sounds and effects when the round changes, but not for the state that a page loads in. */
export class Cues {
  #last: Shown | null = null;

  follow(board: BoardElement, moment: Moment, resultCard: ResultCard | null): void {
    const {
      view,
      panel: { awaitsTurn },
    } = moment;
    const { id, phase, result } = view.round;
    // The end of a very short round waits for its code.
    if (result && !resultCard) return;
    const count = countOf(moment);
    const hold = moment.hold?.kind;
    const last = this.#last;
    this.#last = { round: id, phase, count, hold, awaitsTurn };
    const isNewPhase = phase !== last?.phase || id !== last.round;
    // The page has just opened, or the button that began the round has been removed.
    if (isNewPhase) void focusIfFree(board);
    if (!last) return;

    if (count && count !== last.count) playSound('tick');
    if (hold && hold !== last.hold)
      board.announce(`${room.hold[hold].title}. ${room.hold[hold].text}`);
    const wasWaiting = last.phase === 'countdown' || last.hold !== undefined;
    if (phase === 'running' && !hold && wasWaiting) {
      playSound('go');
      board.announce(room.prompt.go);
    }
    if (!isNewPhase) {
      if (last.awaitsTurn && !awaitsTurn) playSound('turn');
      return;
    }
    if (result && id === last.round) resultCard?.cue(board, view, result);
  }
}

/** The keys work as soon as a round shows, unless the player is busy with something else. */
async function focusIfFree(board: BoardElement): Promise<void> {
  // A board can't take the focus before it has drawn its cells.
  await board.updateComplete;
  if (document.activeElement?.matches('body, main')) board.focus();
}
