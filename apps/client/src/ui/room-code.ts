import { makeRoomCode } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';

/** A room's code reads from the left in every language, and is no word for a browser to translate. */
export function roomCode(key: string): TemplateResult {
  return html`<span dir="ltr" translate="no">${makeRoomCode(key)}</span>`;
}
