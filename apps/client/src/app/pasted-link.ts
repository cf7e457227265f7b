import { findKeyInLink, plainLinkText } from '@sappers/protocol';
import { BASE } from './router.ts';
import { serverInfo } from './server-info.ts';

/** The path of the room, replay or challenge that a pasted text links to, if it does. */
export async function pathLinkedIn(text: string): Promise<string | null> {
  const key = findKeyInLink(text);
  if (key !== null) return `r/${key}`;
  const [path] = /(?<=\/)(replay|c\/[\w-]+|c)\/[\w-]+/.exec(plainLinkText(text)) ?? [];
  return path !== undefined && (await namesThisServer(text)) ? path : null;
}

/** Whether the text holds any address that this server goes by, with or without the scheme. */
export async function namesThisServer(text: string): Promise<boolean> {
  const server = await serverInfo();
  const plain = (link: string): string => plainLinkText(link).toLowerCase();
  return [BASE, server?.publicUrl, server?.lanUrl].some(
    (base) => base && plain(text).includes(plain(base).replace(/^https?:\/\//, '')),
  );
}
