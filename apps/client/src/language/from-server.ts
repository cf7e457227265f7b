// The server's refusals and generated names come in English. What translates them is fetched with
// a language, so an English page never loads it.
import type { Explanation, RoomView } from '@sappers/protocol';
import type * as ServerWords from './server-words.ts';
import { shownLanguage } from './translated.ts';

let words: typeof ServerWords | null = null;

export async function loadServerWords(): Promise<void> {
  words = await import('./server-words.ts');
}

/** Null while the page is in English. */
const serverWords = (): typeof words => (shownLanguage() === 'en' ? null : words);

/** A code or a cause that the page doesn't know is told in the server's English. */
export const explained = (refusal: Explanation & { readonly code: string }): string =>
  serverWords()?.wordRefusal(refusal.code, refusal.cause) ?? refusal.message;

/** A generated name in the player's language, and any other as it is. */
export const shownName = (name: string): string => serverWords()?.translateName(name) ?? name;

export const withShownNames = (view: RoomView): RoomView =>
  serverWords()?.translateNames(view) ?? view;
