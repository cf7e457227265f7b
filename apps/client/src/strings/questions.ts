import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** What a room asks before something that can't be undone. */
export const questions = translated(() => ({
  restart: { title: msg('Start over?'), action: msg('Start over') },
  changeGame: { title: msg('End this round?'), action: msg('End it and change') },
  stop: {
    title: msg('End this round?'),
    action: msg('End the round'),
    own: (time: string) =>
      fill(msg('This board has taken {time} so far, and that progress will be lost.'), { time }),
    shared: (time: string) =>
      fill(
        msg(
          'This board is shared, and has taken {time} so far. It ends for everyone, and nobody can come back to it.',
        ),
        { time },
      ),
    void: msg('The round will be void: nobody wins it, and nobody gets points.'),
    again: msg('The match plays it again.'),
    stands: msg(
      'Those who have finished keep their places, and the rest are ranked as they stand.',
    ),
  },
  resign: {
    title: msg('Give up this round?'),
    action: msg('Give up'),
    onlyTry: msg('That ends your only try at this board.'),
    lost: msg('The round ends, and counts as lost.'),
    team: msg('You watch the rest of this round while the others play on.'),
    teammate: msg('Your team plays on without you, and you take last place in this round.'),
    knockout: msg('Last place puts you out of the knockout.'),
    last: msg('You take last place in this round, whatever your score.'),
    void: msg('Nobody is there to play against you, so the round will be void.'),
  },
  leave: {
    title: msg('Leave the room?'),
    action: msg('Leave'),
    open: msg('Its link lets you back in, with your points.'),
    locked: msg('The room is locked, so you can’t come back until its host unlocks it.'),
    daily: msg('The home page leads back to the daily board, and to your result.'),
    challenge: msg('The challenge’s link leads back to your try, and to its table.'),
    match: msg('You can’t win the match while you are gone.'),
    host: msg('Somebody else becomes the host.'),
  },
  handOver: {
    title: msg('Hand the room over?'),
    action: msg('Hand over'),
    effect: (name: string) =>
      fill(msg('{name} becomes the host. Only they can give it back.'), { name }),
    unmutes: msg('They will no longer be muted.'),
  },
  clearFlags: {
    title: msg('Clear their flags?'),
    action: msg('Clear the flags'),
    effect: (name: string) =>
      fill(msg('Every flag and question mark that {name} has set comes off the board.'), { name }),
  },
  remove: {
    title: msg('Remove this player?'),
    action: msg('Remove'),
    effect: (name: string) =>
      fill(msg('{name} can’t come back as this player, unless you undo it in Room settings.'), {
        name,
      }),
    match: msg('If that decides the match, it ends with no winner.'),
    leader: msg('They lead the series, so it will end now, with no winner.'),
    flags: msg('Their flags come off the board.'),
    voids: msg('This round will end and be void: nobody wins it, and nobody gets points.'),
    mayVoid: msg(
      'If they have moved, and either lead or are not behind you, this round will end and be void. Otherwise the rest play on.',
    ),
  },
  dismiss: {
    title: msg('Dismiss this bot?'),
    action: msg('Dismiss'),
    effect: (name: string) => fill(msg('{name} leaves the room.'), { name }),
  },
  replaceLinks: {
    title: msg('Replace the links?'),
    action: msg('Replace'),
    effect: msg(
      'The old play link, code and watch link stop working for good, and watchers are sent away. Everyone with a seat stays.',
    ),
    unlists: msg(
      'The room also stops being public, or the home page would give the new link away.',
    ),
  },
  resetScore: {
    title: msg('Reset the score?'),
    action: msg('Reset'),
    effect: msg(
      'Everybody’s points in this room, its table of winners and its Co-op tally go back to zero for good.',
    ),
  },
  endMatch: {
    title: msg('End the match?'),
    action: msg('End the match'),
    effect: msg('It is shown as it stands, with no winner, and can’t be taken up again.'),
  },
  sitOut: {
    title: msg('Sit out of the knockout?'),
    action: msg('Sit out'),
    effect: msg('Missing a round puts you out for the rest of this match.'),
  },
}));
