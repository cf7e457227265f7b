// Which commands would do something that can't be undone, and so are asked about first.
import { MODES, type Seat } from '@sappers/model';
import type { Entrant, RoomView } from '@sappers/protocol';
import type { CommandRequest } from './commands.ts';
import {
  clockAt,
  isAlone,
  isUnderWay,
  matchUnderWay,
  memberAt,
  progressAt,
  willing,
} from './people.ts';

/** Up to this age a solo board is restarted without a word, as experts expect of F2. */
const YOUNG_BOARD_MS = 3 * 60_000;

const ALWAYS_ASKED = [
  'stop',
  'resign',
  'leave',
  'handOver',
  'clearFlags',
  'replaceLinks',
  'resetScore',
  'endMatch',
] as const;

export type WeightyCommand = Extract<
  CommandRequest,
  { type: (typeof ALWAYS_ASKED)[number] | 'next' | 'remove' | 'sitOut' }
>;

/** `now` is the server's time. */
export function needsAsking(
  view: RoomView,
  command: CommandRequest,
  now: number,
): command is WeightyCommand {
  switch (command.type) {
    case 'next':
      return isUnderWay(view) && (isShared(view) || clockAt(view, now) > YOUNG_BOARD_MS);
    case 'remove':
      // The room's own bot can be added again, but the round or match that it is a rival in can't.
      return (
        !memberAt(view, command.seat)?.builtIn ||
        isLiveRival(view, command.seat) ||
        contenderAt(view, command.seat) !== undefined
      );
    case 'sitOut':
      return command.sittingOut && risksElimination(view);
    default:
      return ALWAYS_ASKED.some((type) => type === command.type);
  }
}

/** The entrant that this seat plays for, while it can still win the match under way. */
export function contenderAt(view: RoomView, seat: Seat | null): Entrant | undefined {
  const id = memberAt(view, seat)?.id;
  return matchUnderWay(view)?.entrants.find(
    ({ players, outIn }) => !outIn && players.some((player) => player.id === id),
  );
}

/** Whether the viewer would go out of a knockout by missing a round, with no teammate to play it. */
export const risksElimination = (view: RoomView): boolean =>
  view.match?.format === 'knockout' &&
  contenderAt(view, view.seat)?.players.filter(({ id }) =>
    willing(view).some((member) => member.id === id),
  ).length === 1;

/** Whether other people are at this board, or have played on it. */
export function isShared(view: RoomView): boolean {
  if (!isAlone(view)) return true;
  const { players, boards, settings } = view.round;
  const others = players.filter(({ seat }) => seat !== view.seat && !memberAt(view, seat)?.builtIn);
  if (others.length === 0) return false;
  if (MODES[settings.mode].competitive) return true;
  const seats = new Set(others.map(({ seat }) => seat));
  return boards.some(({ owners }) => owners.some((seat) => seats.has(seat)));
}

/** Whether this seat is still playing against others. */
export function isLiveRival(view: RoomView, seat: Seat | null): boolean {
  const { players, settings } = view.round;
  const isContested = MODES[settings.mode].competitive && players.length > 1;
  return isContested && isUnderWay(view) && progressAt(view, seat)?.status === 'playing';
}

/** What a command would act on. If that changes while it is asked about, the question lapses. */
export function subjectOf(view: RoomView, command: WeightyCommand): string {
  const { round, room } = view;
  const isAboutRound = ['next', 'stop', 'resign', 'clearFlags'].includes(command.type);
  const needsHost = !['resign', 'leave', 'sitOut'].includes(command.type);
  return [
    isAboutRound && `${round.id} ${round.phase}`,
    needsHost && room.host,
    ['endMatch', 'sitOut'].includes(command.type) && matchUnderWay(view)?.id,
    'seat' in command && memberAt(view, command.seat)?.id,
  ].join();
}
