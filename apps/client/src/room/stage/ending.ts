import { MODES, type Result } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { shareOpened } from '../../records/share-opened.ts';
import { exactTime, percent, scoreText } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { nameAt } from '../people.ts';

/** How a round ended, from this viewer's side. */
export interface Ending {
  readonly mood: 'won' | 'lost' | 'plain';
  readonly title: string;
  readonly detail: string;
}

export function endingOf(view: RoomView, result: Result): Ending {
  const isCompetitive = MODES[view.round.settings.mode].competitive;
  return isCompetitive ? rankedEnding(view, result) : teamEnding(view, result);
}

function teamEnding({ round }: RoomView, { outcome, timeMs, standings }: Result): Ending {
  const text = room.result;
  if (outcome === 'won') return { mood: 'won', title: text.won, detail: exactTime(timeMs) };
  const opened = standings.reduce((sum, { score }) => sum + score, 0);
  const share = percent(shareOpened(round.settings, opened));
  const detail = `${exactTime(timeMs)} · ${text.clearedShare(share)}`;
  if (outcome === 'stopped') return { mood: 'plain', title: text.stopped, detail };
  const gaveUp = standings.every(({ status }) => status === 'out');
  return { mood: 'lost', title: gaveUp ? text.resigned : text.lost, detail };
}

function rankedEnding(view: RoomView, { outcome, standings }: Result): Ending {
  const text = room.result;
  const firsts = standings.filter(({ place }) => place === 1);
  const mine = standings.find(({ seat }) => seat === view.seat);
  const [winner] = firsts;
  const told = mine ?? winner;
  if (!winner || !told) return { mood: 'plain', title: text.over, detail: '' };

  const details = [
    told.status === 'finished'
      ? exactTime(told.timeMs)
      : scoreText(view.round.settings.mode, told.score),
  ];
  if (mine && mine.place > 1) details.push(text.place(mine.place, standings.length));
  if (outcome === 'stopped') details.push(text.early);
  const detail = details.join(' · ');
  if (standings.length === 1) {
    const cleared = outcome === 'finished' && winner.status !== 'out';
    return { mood: cleared ? 'won' : 'plain', title: cleared ? text.won : text.over, detail };
  }
  if (firsts.length > 1) {
    const title = firsts.length === standings.length ? text.draw : text.tie;
    return { mood: 'plain', title, detail };
  }
  if (winner === mine) return { mood: 'won', title: text.youWin, detail };
  const title = text.wins(nameAt(view, winner.seat));
  return { mood: 'plain', title, detail: mine ? text.yours(detail) : detail };
}
