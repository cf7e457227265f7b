import type { RoomView } from '@sappers/protocol';
import { figure } from '../../language/formats.ts';
import { room } from '../../strings/room.ts';
import { progressAt } from '../people.ts';
import type { Panel } from './panel.ts';

export function contestPanel(view: RoomView, penalty: number): Panel {
  const scores = view.round.players.map(({ score }) => score);
  const best = Math.max(1, ...scores);
  const points = progressAt(view, view.seat)?.score ?? Math.max(0, ...scores);
  return {
    advice: points === 0 ? room.hud.contestRule(penalty) : '',
    reading: { icon: 'trophy', label: room.hud.points, value: figure(points) },
    track: ({ score }) => ({ value: figure(score), share: Math.max(score, 0) / best }),
  };
}
