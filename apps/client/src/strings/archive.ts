import { counted, listed } from './game.ts';

export const archive = {
  result: 'This round’s result',
  rounds: 'Past rounds',
  replay: 'Watch the replay',
  allFigures: 'Everyone’s figures',
  speed: (perSecond: number) => `${perSecond.toFixed(2)} 3BV/s`,
  none: 'Finished rounds gather here, each with its replay.',
  tally: (wins: number, losses: number) =>
    `Co-op: ${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}`,
  wonBy: (names: string[]) => `Won by ${listed(names)}`,
  void: 'Void: it counts for nobody',
  carriedOn: (outcome: string) => `${outcome}, after carrying on`,
  hits: (count: number) => `${counted(count, 'mine')} hit`,
  hints: (count: number) => counted(count, 'hint'),
  share: (share: string) => `${share} of the work`,
};
