import { msg } from '@lit/localize';
import { translated } from '../language/translated.ts';

export const offline = translated(() => ({
  text: msg('The server can’t be reached. Rooms and your records need it, but Solo works offline.'),
  playSolo: msg('Play Solo'),
}));
