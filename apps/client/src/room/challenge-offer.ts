import { challengeObstacle, isTry, type RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { raises } from './signals.ts';

/** A button that makes a challenge of the round that has just ended, if this viewer can. */
export function challengeButton({ round, seat }: RoomView, label: string, look = ''): unknown {
  const { result, replay, settings, origin } = round;
  const hasPlayed = result?.standings.some((standing) => standing.seat === seat);
  if (!result || !hasPlayed || replay === null || isTry(origin)) return nothing;
  if (challengeObstacle(settings, result) !== null) return nothing;
  const press = raises('room-dialog', { name: 'challenge', replay });
  return html`<button class="button ${look}" @click=${press}>${label}</button>`;
}
