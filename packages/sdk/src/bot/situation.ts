import { MODES } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import type { Question } from '@sappers/solver';
import { isOutOfLives, mainBoardOf } from '../prediction.ts';

/** What a bot needs to know of a round in which it may move. */
export interface Situation {
  readonly round: number;
  readonly board: BoardView;
  readonly isRival: boolean;
  /** Others work on the same board for the same side, so it keeps out of their way. */
  readonly hasMates: boolean;
  readonly frozenUntil: number;
  readonly hunt: Question['hunt'];
}

/** Null while the bot should rest: nobody is there, or it is not its time to move. */
export function situationIn(view: RoomView): Situation | null {
  const { round, seat } = view;
  // In co-op the clock starts with the first reveal, and that is the people's to make.
  if (round.phase !== 'running' || round.startedAt === null || round.pause) return null;
  // Whether to carry on after the last life is the people's to say, too.
  if (isOutOfLives(round)) return null;
  if (!view.members.some(({ online, bot }) => online && !bot)) return null;
  const player = round.players.find((candidate) => candidate.seat === seat);
  const board = mainBoardOf(view);
  if (player?.status !== 'playing' || !board) return null;

  const isRival = MODES[round.settings.mode].competitive;
  const situation = {
    round: round.id,
    board,
    isRival,
    hasMates: !isRival || player.team !== undefined,
    frozenUntil: player.frozenUntil ?? 0,
  };
  if (round.state.mode !== 'hunt') return { ...situation, hunt: null };
  const { turn, hunters } = round.state;
  if (turn?.seat !== seat) return null;
  const rivalScore = round.players.find((rival) => rival !== player)?.score ?? 0;
  const hasBomb = hunters.some((hunter) => hunter.seat === seat && hunter.hasBomb);
  const mayBomb = hasBomb && rivalScore > player.score;
  return { ...situation, hunt: { number: turn.number, mayBomb, rivalScore } };
}
