import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** Setting up teams and a match, and what a room's dialogs say of them. */
export const evening = translated(() => ({
  title: msg('Teams and matches'),
  off: msg('off'),
  teams: msg('Teams'),
  noTeams: msg('None'),
  teamCount: (count: number) =>
    fill(msg('{count, plural, one {# team} other {# teams}}'), { count }),
  match: msg('Match'),
  formats: { none: msg('One round'), series: msg('Series'), knockout: msg('Knockout') },
  rounds: msg('Rounds'),
  halving: msg('Halve the field'),
  mix: msg('Games, played in turn'),
  game: (nth: number) => fill(msg('Game {nth}'), { nth }),
  addGame: msg('Mix in another game'),
  dropGame: (nth: number) => fill(msg('Drop game {nth}'), { nth }),

  sitOut: msg('Sit out'),
  sitIn: msg('Stop sitting out'),
  sittingOut: msg('Sitting out'),
  sitsOutLater: msg('You sit out from the next round on.'),
  pause: msg('Pause the match'),
  resume: msg('Resume the match'),
  pausesLater: msg('The match will wait after this round.'),
  end: msg('End the match'),
  past: msg('Matches and winners'),

  chat: {
    author: (name: string, team: string) => fill(msg('{name}, to {team}'), { name, team }),
    toggle: msg('Only to your team'),
    placeholder: (team: string) => fill(msg('Message to {team}'), { team }),
  },
}));
