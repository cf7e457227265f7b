import type { ServerInfo } from '@sappers/protocol';
import { room } from '../strings/room.ts';
import { BASE } from './router.ts';

interface InviteBase {
  readonly base: string;
  /** A warning about who can't reach this address, if anybody. */
  readonly caveat: string | null;
}

/** The address at which others can reach this server, as far as that is known. */
export function inviteBase(info: ServerInfo | null): InviteBase {
  if (info?.publicUrl) return { base: info.publicUrl, caveat: null };
  const isLoopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  if (!info || !isLoopback) return { base: BASE, caveat: null };
  if (info.inContainer) return { base: BASE, caveat: room.invite.container };
  if (info.lanUrl) return { base: info.lanUrl, caveat: room.invite.lanOnly };
  return { base: BASE, caveat: room.invite.loopback };
}
