import { cellCount } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { clockTime, exactTime, percent } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { progressAt } from '../people.ts';
import { secondsUntil, type Panel } from './panel.ts';

export function racePanel(view: RoomView, closesAt: number | null, now: number): Panel {
  const { settings, startedAt, phase, players } = view.round;
  const safeCells = cellCount(settings) - settings.mines;
  const best = Math.max(0, ...players.map(({ score }) => score));
  const opened = progressAt(view, view.seat)?.score ?? best;
  const panel: Panel = {
    ownership: 'none',
    advice: '',
    reading: { icon: 'bolt', label: room.hud.cleared, value: percent(opened / safeCells) },
    track: ({ score, finishedAt }) => ({
      share: score / safeCells,
      value:
        finishedAt === null ? percent(score / safeCells) : exactTime(finishedAt - (startedAt ?? 0)),
    }),
  };
  if (closesAt === null || phase !== 'running') return panel;
  const value = clockTime(secondsUntil(closesAt, now) * 1000);
  const reading = { icon: 'trophy', label: room.hud.closesIn, value, urgent: true } as const;
  return { ...panel, reading, deadline: closesAt };
}
