import { ApiError } from '@sappers/sdk';
import { site } from './site.ts';

/** Why a request to the server failed, and what to do about it. */
export function requestFailure(error: unknown): string {
  if (!(error instanceof ApiError)) return site.offline.text;
  if (error.status === 429) return 'That was a lot of requests. Wait a minute, then try again.';
  if (error.code === 'server-full')
    return 'The server is full just now. Try again in a few minutes.';
  if (error.code === 'turned-off') return 'That is turned off on this server.';
  if (error.status >= 500) return 'The server has a problem. Try again in a moment.';
  return error.message;
}
