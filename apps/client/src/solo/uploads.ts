// Sends the waiting rounds to the server. It keeps each once, so sending one again is harmless.
import { ApiError, fetchServerInfo, uploadRound } from '@sappers/sdk';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import { explained } from '../language/from-server.ts';
import { solo } from '../strings/solo.ts';
import { toast } from '../ui/toast.ts';
import { namesStartingWith, WAITING } from './device-storage.ts';
import { eraseSolo, findWaiting, stopWaiting, waitingRounds } from './finished-rounds.ts';
import type { Finished } from './finished-rounds.ts';

const RETRY_MS = 30_000;
/** Answers that say something of the round itself, and so would never change. */
const FINAL_STATUSES = [400, 413];
/** Answers that one round may get every time, while the server takes the others. */
const FAULT_STATUSES = [500, 502, 504];

const changes = new EventTarget();
let queue: Promise<unknown> = Promise.resolve();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

window.addEventListener('online', () => void sendWaitingRounds());

function inTurn(task: () => Promise<void>): Promise<void> {
  const done = queue.then(() => apartFromOtherTabs(task));
  queue = done.catch(() => undefined);
  return done;
}

/** Tabs share only the rounds that are stored. On plain HTTP a browser has no locks. */
async function apartFromOtherTabs(task: () => Promise<void>): Promise<void> {
  const isShared = isSecureContext && namesStartingWith(WAITING).length > 0;
  await (isShared ? navigator.locks.request('sappers.solo.uploads', task) : task());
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
  const rounds = waitingRounds();
  let left = rounds.length;
  try {
    for (const round of rounds) {
      // Another tab may have sent it by now, or deleted the player.
      if (findWaiting(round.id) && !(await send(round))) continue;
      stopWaiting(round.id);
      left--;
    }
  } catch {
    // The rest would fare no better.
  }
  if (left > 0) retryTimer = setTimeout(() => void sendWaitingRounds(), RETRY_MS);
  if (left < rounds.length) changes.dispatchEvent(new Event('sent'));
}

/** Says whether the round is done with. Rejects if the server can take no round just now. */
async function send({ id, endedAt, settings, layout, actions }: Finished): Promise<boolean> {
  const ageMs = Math.max(Date.now() - endedAt, 0);
  try {
    await uploadRound(BASE, playerToken(), { id, ageMs, settings, layout, actions });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (FAULT_STATUSES.includes(error.status)) {
      // A proxy gives the same answers for a server that is away, and then this rejects.
      await fetchServerInfo(BASE);
      return false;
    }
    if (!FINAL_STATUSES.includes(error.status)) throw error;
    toast(error.status === 413 ? solo.tooLarge : solo.refused(explained(error)));
  }
  return true;
}
