// Sends the waiting rounds to the server. It keeps each once, so two tabs may both do this.
import { ApiError, uploadRound } from '@sappers/sdk';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import { explained } from '../language/from-server.ts';
import { solo } from '../strings/solo.ts';
import { toast } from '../ui/toast.ts';
import { eraseSolo, findWaiting, stopWaiting, waitingRounds } from './finished-rounds.ts';
import type { Finished } from './finished-rounds.ts';

const RETRY_MS = 30_000;
/** Answers that say something of the round itself, and so would never change. */
const FINAL_STATUSES = [400, 413];

const changes = new EventTarget();
let queue: Promise<unknown> = Promise.resolve();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

window.addEventListener('online', () => void sendWaitingRounds());

function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Resolves once they are sent, or left for later. */
export const sendWaitingRounds = (): Promise<void> => inTurn(sendAll);

/** Calls back when rounds have stopped waiting. */
export function watchUploads(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('sent', listener, { signal });
}

/** Deletes the player on the server, then here. An upload in between would bring them back. */
export function eraseEverywhere(eraseOnServer: () => Promise<void>): Promise<void> {
  return inTurn(() => eraseOnServer().then(eraseSolo));
}

async function sendAll(): Promise<void> {
  clearTimeout(retryTimer);
  let sent = 0;
  try {
    for (const round of waitingRounds()) {
      // Another tab may have sent it by now, or deleted the player.
      if (findWaiting(round.id)) await send(round);
      stopWaiting(round.id);
      sent++;
    }
  } catch {
    retryTimer = setTimeout(() => void sendWaitingRounds(), RETRY_MS);
  }
  if (sent > 0) changes.dispatchEvent(new Event('sent'));
}

/** Rejects if it is worth another try. */
async function send({ id, endedAt, settings, layout, actions }: Finished): Promise<void> {
  const ageMs = Math.max(Date.now() - endedAt, 0);
  try {
    await uploadRound(BASE, playerToken(), { id, ageMs, settings, layout, actions });
  } catch (error) {
    if (!(error instanceof ApiError && FINAL_STATUSES.includes(error.status))) throw error;
    toast(error.status === 413 ? solo.tooLarge : solo.refused(explained(error)));
  }
}
