import type { RoomView } from '@sappers/protocol';
import { percent } from '../../language/formats.ts';
import { openingOf, shareOpened } from '../../records/share-opened.ts';
import { clockTime, exactTime } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { progressAt } from '../people.ts';
import { secondsUntil, type Panel } from './panel.ts';

export function racePanel(view: RoomView, closesAt: number | null, now: number): Panel {
  const { settings, startedAt, phase, players, state } = view.round;
  const shareOf = (opened: number): number => shareOpened(settings, opened, openingOf(state));
  const best = Math.max(0, ...players.map(({ score }) => score));
  const opened = progressAt(view, view.seat)?.score ?? best;
  const panel: Panel = {
    advice: '',
    reading: { icon: 'bolt', label: room.hud.cleared, value: percent(shareOf(opened)) },
    track: ({ score, finishedAt }) => ({
      share: shareOf(score),
      value:
        finishedAt === null ? percent(shareOf(score)) : exactTime(finishedAt - (startedAt ?? 0)),
    }),
  };
  if (closesAt === null || phase !== 'running') return panel;
  const value = clockTime(secondsUntil(closesAt, now) * 1000);
  const reading = { icon: 'trophy', label: room.hud.closesIn, value, urgent: true } as const;
  return { ...panel, reading, deadline: closesAt };
}
