import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { percent } from '../language/formats.ts';
import { translated } from '../language/translated.ts';
import { subject } from './game.ts';

export const ownRoomsText = translated(() => ({
  title: msg('Your rooms'),
  all: msg('All your rooms'),
  present: (names: string[]) =>
    fill(msg('{people, plural, =1 {{names} is there} other {{names} are there}}'), subject(names)),
  visited: (when: string) => fill(msg('Your last visit: {when}'), { when }),
  cleared: (share: number) => fill(msg('{share} cleared'), { share: percent(share) }),
  waiting: msg('Waiting to start'),
  racing: msg('A round is on'),
  ended: msg('Round over'),
  forget: (name: string) => fill(msg('Forget {name}'), { name }),
  forgotten: msg('Forgotten. Open it to keep it.'),
}));
