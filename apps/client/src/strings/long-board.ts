import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { percent } from '../language/formats.ts';
import { translated } from '../language/translated.ts';
import { subject } from './game.ts';

export const longBoardText = translated(() => ({
  cleared: (share: number, toGo: number) =>
    fill(msg('{share} cleared · {toGo, plural, one {# cell} other {# cells}} to go'), {
      share: percent(share),
      toGo,
    }),
  outOfLives: {
    choice: msg('Carry on without lives, or end here.'),
    guest: msg('Carry on without lives, or leave it to the host.'),
    watcher: msg('The players may carry on.'),
    carryOn: msg('Carry on'),
    end: msg('End'),
  },
  missed: {
    title: msg('While you were away'),
    work: (names: string[], opened: number, hits: number) => {
      const who = names.length > 0 ? subject(names) : { names: msg('The others'), people: 2 };
      if (hits === 0)
        return fill(
          msg(
            '{people, plural, other {{names} opened}} {opened, plural, one {# cell} other {# cells}}.',
          ),
          { ...who, opened },
        );
      if (opened === 0)
        return fill(
          msg(
            '{people, plural, other {{names} hit}} {hits, plural, one {# mine} other {# mines}}.',
          ),
          { ...who, hits },
        );
      return fill(
        msg(
          '{people, plural, other {{names} opened}} {opened, plural, one {# cell} other {# cells}} and hit {hits, plural, one {# mine} other {# mines}}.',
        ),
        { ...who, opened, hits },
      );
    },
    busiest: (name: string, opened: number) =>
      fill(msg('{name} opened the most: {opened}.'), { name, opened }),
  },
}));
