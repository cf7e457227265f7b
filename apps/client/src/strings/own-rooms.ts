import { isolated, listed, percent } from './game.ts';

export const ownRoomsText = {
  title: 'Your rooms',
  all: 'All your rooms',
  present: (names: string[]) => `${listed(names)} ${names.length === 1 ? 'is' : 'are'} there`,
  visited: (when: string) => `Your last visit: ${when}`,
  cleared: (share: number) => `${percent(share)} cleared`,
  waiting: 'Waiting to start',
  racing: 'A round is on',
  ended: 'Round over',
  forget: (name: string) => `Forget ${isolated(name)}`,
  forgotten: 'Forgotten. Open it to keep it.',
};
