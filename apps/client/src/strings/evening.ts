import { counted, isolated, listed } from './game.ts';

/** Setting up teams and a match, and what a room's dialogs say of them. */
export const evening = {
  title: 'Teams and matches',
  off: 'off',
  teams: 'Teams',
  noTeams: 'None',
  teamCount: (count: number) => counted(count, 'team'),
  match: 'Match',
  formats: { none: 'One round', series: 'Series', knockout: 'Knockout' },
  rounds: 'Rounds',
  halving: 'Halve the field',
  mix: 'Games, played in turn',
  game: (nth: number) => `Game ${nth}`,
  addGame: 'Mix in another game',
  dropGame: (nth: number) => `Drop game ${nth}`,

  sitOut: 'Sit out',
  sitIn: 'Stop sitting out',
  sittingOut: 'Sitting out',
  sitsOutLater: 'You sit out from the next round on.',
  sitters: (names: string[]) => `Sitting out: ${listed(names)}.`,
  pause: 'Pause the match',
  resume: 'Resume the match',
  pausesLater: 'The match will wait after this round.',
  end: 'End the match',
  past: 'Matches and winners',
  needsTeams: 'Two teams need a player. Send the link, or fill them with bots.',

  name: {
    invitation: (name: string) => `You are ${isolated(name)}. What should we call you?`,
    placeholder: 'Type your name',
  },
  chat: {
    author: (name: string, team: string) => `${isolated(name)}, to ${team}`,
    toggle: 'Only to your team',
    placeholder: (team: string) => `Message to ${team}`,
  },
};
