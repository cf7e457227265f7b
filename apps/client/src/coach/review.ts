import type { Seat } from '@sappers/model';
import { ApiError, fetchReplay } from '@sappers/sdk';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import { replayOnDevice } from '../solo/replay-on-device.ts';
import { teamsBySeat } from '../board/ownership.ts';
import { perLanguage } from '../language/translated.ts';
import { coach } from '../strings/coach.ts';
import { analyse } from './analyse.ts';
import { remark, type Lesson } from './step.ts';
import { reviewSteps } from './verdicts.ts';

/** A verdict on each mine that was hit in a finished round. */
export async function reviewLesson(
  replayId: string,
  viewer: Seat | null,
  nameOf: (seat: Seat) => string,
): Promise<Lesson> {
  try {
    const replay = replayOnDevice(replayId) ?? (await fetchReplay(BASE, replayId, playerToken()));
    const review = await analyse('review', replay);
    const teams = teamsBySeat(replay.result.standings);
    return { kind: 'review', steps: perLanguage(() => reviewSteps(review, viewer, nameOf, teams)) };
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 403) throw error;
    const reason = error.code === 'try-first' ? coach.review.tryFirst : coach.review.tomorrow;
    return { kind: 'review', steps: perLanguage(() => [remark(reason)]) };
  }
}
