// Finds rooms' keys in text, for streamer mode. `key` is that of the room on the screen, if any.
import { hideRoomKey, plainLinkText } from '@sappers/protocol';

const KEY_IN_LINK = /(?<=\br\/)[0-9a-z]{10}\b/gi;
/** This much of a key's start is enough to tell it from an ordinary word. */
const TELLING_LENGTH = 4;

/** The text without this key, and without the key in any room's link. */
export function withoutKeys(text: string, key: string | null): string {
  const rest = key === null ? text : hideRoomKey(text, key);
  return rest.replace(KEY_IN_LINK, '•••••');
}

/** Whether a text that is still being typed has begun a room's link or this key. */
export function beginsKey(text: string, key: string | null): boolean {
  if (/\br\//i.test(plainLinkText(text))) return true;
  return key !== null && hideRoomKey(text, key.slice(0, TELLING_LENGTH)) !== text;
}
