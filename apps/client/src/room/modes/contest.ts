import type { RoomView } from '@sappers/protocol';
import { figure } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import type { Panel } from './panel.ts';

export function contestPanel({ round }: RoomView, penalty: number): Panel {
  const best = Math.max(1, ...round.players.map(({ score }) => score));
  return {
    ownership: 'cells',
    advice: '',
    reading: { icon: 'mine', label: room.hud.penalty, value: `−${penalty}` },
    track: ({ score }) => ({ value: figure(score), share: Math.max(score, 0) / best }),
  };
}
