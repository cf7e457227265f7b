import { fetchReplay } from '@sappers/sdk';
import type { Seat } from '@sappers/model';
import { BASE } from '../app/router.ts';
import { analyse } from './analyst.ts';
import type { Lesson } from './step.ts';
import { reviewSteps } from './verdicts.ts';

/** A verdict on each mine that was hit in a finished round. */
export async function reviewLesson(
  replayId: string,
  viewer: Seat | null,
  nameOf: (seat: Seat) => string,
): Promise<Lesson> {
  const review = await analyse('review', await fetchReplay(BASE, replayId));
  return { kind: 'review', steps: reviewSteps(review, viewer, nameOf), target: null };
}
