import { secretSchema } from '@sappers/protocol';
import { makeSecret } from '@sappers/sdk';
import { recall, remember } from './storage.ts';

/** The secret that makes this browser one player. It is made on first use. */
export function playerToken(): string {
  return secretSchema.safeParse(recall('token')).data ?? becomePlayer(makeSecret());
}

export function becomePlayer(token: string): string {
  remember('token', token);
  return token;
}
