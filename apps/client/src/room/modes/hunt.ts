import type { ModeState, Seat } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { room } from '../../strings/room.ts';
import { nameAt, progressAt } from '../people.ts';
import { secondsUntil, type Panel } from './panel.ts';

const URGENT_SECONDS = 5;

type HuntState = Extract<ModeState, { mode: 'hunt' }>;

export function huntPanel(view: RoomView, state: HuntState, now: number): Panel {
  const { settings, players, phase } = view.round;
  const turn = phase === 'running' ? state.turn : null;
  const toWin = Math.floor(settings.mines / 2) + 1;
  const hasBomb = (seat: Seat | null): boolean =>
    state.hunters.some((hunter) => hunter.seat === seat && hunter.hasBomb);
  const isMyTurn = turn?.seat === view.seat;
  const myScore = progressAt(view, view.seat)?.score ?? 0;
  const isBehind = players.some(({ score }) => score > myScore);
  const seconds = turn && secondsUntil(turn.endsAt, now);
  return {
    advice: isMyTurn ? room.prompt.yourTurn : room.prompt.turnOf(nameAt(view, turn?.seat ?? null)),
    reading: {
      icon: 'target',
      label: room.hud.turn,
      value: String(seconds ?? '–'),
      urgent: seconds !== null && seconds <= URGENT_SECONDS,
    },
    track: ({ seat, score }) => ({
      value: `${score}/${toWin}`,
      share: score / toWin,
      onTurn: seat === turn?.seat,
      hasBomb: hasBomb(seat),
    }),
    deadline: turn?.endsAt,
    awaitsTurn: !isMyTurn,
    bomb: { usable: isMyTurn && isBehind && hasBomb(view.seat) },
  };
}
