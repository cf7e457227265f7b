import type { BoardElement } from '../../board/board-element.ts';
import { playSound } from '../../sound/sound.ts';
import { room } from '../../strings/room.ts';
import { secondsUntil } from '../modes/panel.ts';
import { endingOf } from './ending.ts';
import type { Moment } from './moment.ts';

/** Plays sounds and effects when the round changes, but not for the state that a page loads in. */
export class Cues {
  #last: { round: number; phase: string; count: number | null; awaitsTurn?: boolean } | null = null;

  follow(board: BoardElement, { view, panel: { awaitsTurn }, now }: Moment): void {
    const { id, phase, startedAt, result } = view.round;
    const count = phase === 'countdown' ? secondsUntil(startedAt ?? now, now) : null;
    const last = this.#last;
    this.#last = { round: id, phase, count, awaitsTurn };
    if (!last) return;

    if (count && count !== last.count) playSound('tick');
    if (phase === last.phase && id === last.round) {
      if (last.awaitsTurn && !awaitsTurn) playSound('turn');
      return;
    }
    if (phase === 'running' && last.phase === 'countdown') {
      playSound('go');
      board.announce(room.prompt.go);
    }
    // The button that began the round has been removed, which leaves the focus nowhere.
    if (!result && document.activeElement === document.body) board.focus();
    const mood = result && id === last.round && endingOf(view, result).mood;
    if (mood === 'won') board.celebrate();
    if (mood === 'lost') playSound('lose');
  }
}
