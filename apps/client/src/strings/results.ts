import { msg } from '@lit/localize';
import type { EndReason } from '@sappers/model';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { listed, subject } from './game.ts';

const reasons: Record<Exclude<EndReason, 'forfeit'>, string> = translated(() => ({
  cleared: msg('The board was cleared.'),
  mines: msg('A mine took the last life.'),
  'gave-up': msg('The round was given up.'),
  'time-up': msg('Time ran out for the rest.'),
  majority: msg('More than half of the mines were found.'),
  host: msg('The host ended the round.'),
  removal: msg('The host removed a player.'),
  'absent-rival': msg('A player gave up while every rival was away.'),
  abandoned: msg('The round was abandoned for a new one.'),
  idle: msg('Nobody moved for two minutes.'),
}));

/** How a round ended. */
export const results = translated(() => ({
  reasons,
  knockedOut: msg('Nobody got past the mines.'),
  gaveUp: (names: string[]) =>
    fill(msg('{people, plural, other {{names} gave up.}}'), subject(names)),
  allGaveUp: msg('Everybody gave up.'),
  forfeit: (names: string[]) =>
    fill(msg('{people, plural, other {{names} missed three turns in a row.}}'), subject(names)),
  early: msg('The round was ended early.'),
  tied: (names: string[]) => fill(msg('{names} share first place.'), { names: listed(names) }),
  void: msg('It is void, and counts for nobody.'),
  paused: msg('It was paused, so it sets no best time.'),
  carriedOn: msg('Play carried on after the last life.'),
  tags: {
    carriedOn: msg('Carried on'),
    void: msg('Void'),
    abandoned: msg('Abandoned'),
    gaveUp: msg('Gave up'),
    removed: msg('Removed'),
  },
}));
