import { msg } from '@lit/localize';
import { ApiError } from '@sappers/sdk';
import { explained } from '../language/from-server.ts';
import { site } from './site.ts';

/** Why a request to the server failed, and what to do about it. */
export function requestFailure(error: unknown): string {
  if (!(error instanceof ApiError))
    return msg('The server can’t be reached. Check your connection, then try again.');
  // Each of these has several causes, and the server names the one at hand.
  if (error.code === 'rate-limited' || error.code === 'server-full') return explained(error);
  if (error.status === 429)
    return msg('That was a lot of requests. Wait a minute, then try again.');
  if (error.code === 'try-first')
    return msg('This board is a challenge. Its replays open once you have had your own try.');
  if (error.code === 'turned-off') return site.turnedOff;
  if (error.status >= 500) return msg('The server has a problem. Try again in a moment.');
  return explained(error);
}
