import type { EndReason } from '@sappers/model';
import { listed } from './game.ts';

const reasons: Record<Exclude<EndReason, 'forfeit'>, string> = {
  cleared: 'The board was cleared.',
  mines: 'A mine took the last life.',
  'gave-up': 'The round was given up.',
  'time-up': 'Time ran out for the rest.',
  majority: 'More than half of the mines were found.',
  host: 'The host ended the round.',
  removal: 'The host removed a player.',
  'absent-rival': 'A player gave up while every rival was away.',
  abandoned: 'The round was abandoned for a new one.',
  idle: 'Nobody moved for two minutes.',
};

/** How a round ended. */
export const results = {
  reasons,
  knockedOut: 'Nobody got past the mines.',
  gaveUp: (names: string[]) => `${listed(names)} gave up.`,
  allGaveUp: 'Everybody gave up.',
  forfeit: (names: string[]) => `${listed(names)} missed three turns in a row.`,
  early: 'The round was ended early.',
  tied: (names: string[]) => `${listed(names)} share first place.`,
  void: 'It is void, and counts for nobody.',
  paused: 'It was paused, so it sets no best time.',
  carriedOn: 'Play carried on after the last life.',
  tags: {
    carriedOn: 'Carried on',
    void: 'Void',
    abandoned: 'Abandoned',
    gaveUp: 'Gave up',
    removed: 'Removed',
  },
};
