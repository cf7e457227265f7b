import { BASE } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';

/** The id in a link to one of this server's replays, by any address that the server goes by. */
export async function ownReplayIn(text: string): Promise<string | null> {
  const [, base, id] = /(https?:\/\/\S{1,200}?\/)replay\/([\w-]+)/.exec(text) ?? [];
  if (base === undefined || id === undefined) return null;
  if (base === BASE) return id;
  const server = await serverInfo();
  return base === server?.publicUrl || base === server?.lanUrl ? id : null;
}
