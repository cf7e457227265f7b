// Finds rooms' keys in text, for streamer mode. `key` is that of the room on the screen, if any.

const HIDDEN = '•••••';
const ROOM_PATH = /(?<=\br\/)[0-9a-z]{10}\b/gi;
/** This much of a key's start is enough to tell it from an ordinary word. */
const TELLING_LENGTH = 4;

/** Matches a key as the home page would read it: in any case and spacing, and with look-alikes. */
function patternOf(key: string): RegExp {
  const signs = key.split('').map((sign) => ({ 0: '[0o]', 1: '[1il]' })[sign] ?? sign);
  return new RegExp(signs.join('[\\s\\p{Dash}]*'), 'giu');
}

/** Makes a function that takes this key out of a text, and the key out of any room's link. */
export function keyHider(key: string | null): (text: string) => string {
  const own = key === null ? ROOM_PATH : patternOf(key);
  return (text) => text.replace(own, HIDDEN).replace(ROOM_PATH, HIDDEN);
}

/** Whether a text that is still being typed has begun a room's link or this key. */
export function beginsKey(text: string, key: string | null): boolean {
  return (
    /\br\//i.test(text) || (key !== null && patternOf(key.slice(0, TELLING_LENGTH)).test(text))
  );
}
