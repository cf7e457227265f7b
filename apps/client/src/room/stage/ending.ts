import { MODES, speedOf, type Result, type Seat } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { percent } from '../../language/formats.ts';
import { firstsOf, reasonOf, tieOf } from '../../records/explanation.ts';
import { openedIn, shareOpened } from '../../records/share-opened.ts';
import { exactTime, scoreText, speedText } from '../../strings/game.ts';
import { results } from '../../strings/results.ts';
import { resultText } from '../../strings/result-card.ts';
import { nameAt } from '../people.ts';

const text = resultText;

/** How a round ended, from this viewer's side. */
export interface Ending {
  readonly mood: 'won' | 'lost' | 'plain';
  readonly title: string;
  /** Why it ended and whom it counts for, in sentences, as far as the title doesn't say so. */
  readonly reason: string;
  /** Its figures. */
  readonly detail: string;
}

export function endingOf(view: RoomView, result: Result): Ending {
  const { mode } = view.round.settings;
  const reason = reasonOf(result, mode, (seat) => nameAt(view, seat));
  return MODES[mode].competitive
    ? rankedEnding(view, result, reason)
    : coopEnding(view, result, reason);
}

function clearedEnding({ paused, carriedOn, standings }: Result, time: string): Ending {
  const alone = standings.length === 1 ? standings[0] : undefined;
  const speed = alone && speedOf(alone);
  const noBest = paused && alone ? results.paused : '';
  const reason = carriedOn ? results.carriedOn : noBest;
  const detail = speed ? `${time} · ${speedText(speed)}` : time;
  return { mood: 'won', title: text.won, reason, detail };
}

function coopEnding({ round }: RoomView, result: Result, reason: string): Ending {
  const { outcome, timeMs, standings } = result;
  if (outcome === 'won') return clearedEnding(result, exactTime(timeMs));
  const share = percent(shareOpened(round.settings, openedIn(standings)));
  const detail = `${exactTime(timeMs)} · ${text.clearedShare(share)}`;
  if (outcome === 'stopped') return { mood: 'plain', title: text.stopped, reason, detail };
  const gaveUp = result.reason
    ? result.reason === 'gave-up'
    : standings.every(({ status }) => status === 'out');
  return { mood: 'lost', title: gaveUp ? text.resigned : text.lost, reason: '', detail };
}

function rankedEnding(view: RoomView, result: Result, reason: string): Ending {
  const { outcome, standings } = result;
  const { mode } = view.round.settings;
  if (result.void) {
    return { mood: 'plain', title: text.void, reason: `${reason} ${text.noPoints}`, detail: '' };
  }
  const nameOf = (seat: Seat): string => nameAt(view, seat);
  const firsts = firstsOf(result);
  const mine = standings.find(({ seat }) => seat === view.seat);
  const [winner] = firsts;
  const told = mine ?? winner;
  if (!told) return { mood: 'plain', title: text.over, reason, detail: '' };

  const details = [
    told.status === 'finished' ? exactTime(told.timeMs) : scoreText(mode, told.score),
  ];
  if (mine && mine.place > 1) details.push(text.place(mine.place, standings.length));
  const detail = details.join(' · ');
  const isAlone = standings.length === 1;
  if (isAlone && outcome === 'finished' && told.status !== 'out')
    return clearedEnding(result, detail);
  if (isAlone || !winner) return { mood: 'plain', title: text.over, reason, detail };
  if (firsts.length > 1) {
    const title = firsts.length === standings.length ? text.draw : text.tie;
    return {
      mood: 'plain',
      title,
      reason: `${reason} ${tieOf(result, mode, nameOf)}`.trim(),
      detail,
    };
  }
  if (winner === mine) return { mood: 'won', title: text.youWin, reason, detail };
  const title = text.wins(nameOf(winner.seat));
  return { mood: 'plain', title, reason, detail: mine ? text.yours(detail) : detail };
}
