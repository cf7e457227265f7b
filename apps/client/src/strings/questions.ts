import { isolated } from './game.ts';

/** What a room asks before something that can't be undone. */
export const questions = {
  restart: { title: 'Start over?', action: 'Start over' },
  changeGame: { title: 'End this round?', action: 'End it and change' },
  stop: {
    title: 'End this round?',
    action: 'End the round',
    own: (time: string) => `This board has taken ${time} so far, and that progress will be lost.`,
    shared: (time: string) =>
      `This board is shared, and has taken ${time} so far. It ends for everyone, and nobody can come back to it.`,
    void: 'The round will be void: nobody wins it, and nobody gets points.',
    again: 'The match plays it again.',
    stands: 'Those who have finished keep their places, and the rest are ranked as they stand.',
  },
  resign: {
    title: 'Give up this round?',
    action: 'Give up',
    daily: 'That ends your only try at this daily board.',
    lost: 'The round ends, and counts as lost.',
    team: 'You watch the rest of this round while the others play on.',
    teammate: 'Your team plays on without you, and you take last place in this round.',
    knockout: 'Last place puts you out of the knockout.',
    last: 'You take last place in this round, whatever your score.',
    void: 'Nobody is there to play against you, so the round will be void.',
  },
  leave: {
    title: 'Leave the room?',
    action: 'Leave',
    open: 'Its link lets you back in, with your points.',
    locked: 'The room is locked, so you can’t come back until its host unlocks it.',
    daily: 'Your result stays on the home page until the next daily board.',
    match: 'You can’t win the match while you are gone.',
    host: 'Somebody else becomes the host.',
  },
  handOver: {
    title: 'Hand the room over?',
    action: 'Hand over',
    effect: (name: string) => `${isolated(name)} becomes the host. Only they can give it back.`,
    unmutes: 'They will no longer be muted.',
  },
  clearFlags: {
    title: 'Clear their flags?',
    action: 'Clear the flags',
    effect: (name: string) =>
      `Every flag and question mark that ${isolated(name)} has set comes off the board.`,
  },
  remove: {
    title: 'Remove this player?',
    action: 'Remove',
    effect: (name: string) =>
      `${isolated(name)} can’t come back as this player, unless you undo it in Room settings.`,
    match: 'If that decides the match, it ends with no winner.',
    leader: 'They lead the series, so it will end now, with no winner.',
    flags: 'Their flags come off the board.',
    voids: 'This round will end and be void: nobody wins it, and nobody gets points.',
    mayVoid:
      'If they have moved, and either lead or are not behind you, this round will end and be void. Otherwise the rest play on.',
  },
  dismiss: {
    title: 'Dismiss this bot?',
    action: 'Dismiss',
    effect: (name: string) => `${isolated(name)} leaves the room.`,
  },
  replaceLinks: {
    title: 'Replace the links?',
    action: 'Replace',
    effect:
      'The old play link, code and watch link stop working for good, and watchers are sent away. Everyone with a seat stays.',
    unlists: 'The room also stops being public, or the home page would give the new link away.',
  },
  resetScore: {
    title: 'Reset the score?',
    action: 'Reset',
    effect:
      'Everybody’s points in this room, its table of winners and its Co-op tally go back to zero for good.',
  },
  endMatch: {
    title: 'End the match?',
    action: 'End the match',
    effect: 'It is shown as it stands, with no winner, and can’t be taken up again.',
  },
  sitOut: {
    title: 'Sit out of the knockout?',
    action: 'Sit out',
    effect: 'Missing a round puts you out for the rest of this match.',
  },
};
