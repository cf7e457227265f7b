import { counted, figure, isolated, listed, percent } from './game.ts';

export const longBoardText = {
  cleared: (share: number, toGo: number) =>
    `${percent(share)} cleared · ${counted(toGo, 'cell')} to go`,
  outOfLives: {
    choice: 'Carry on without lives, or end here.',
    guest: 'Carry on without lives, or leave it to the host.',
    watcher: 'The players may carry on.',
    carryOn: 'Carry on',
    end: 'End',
  },
  missed: {
    title: 'While you were away',
    work: (names: string[], opened: number, hits: number) => {
      const who = names.length > 0 ? listed(names) : 'The others';
      if (hits === 0) return `${who} opened ${counted(opened, 'cell')}.`;
      if (opened === 0) return `${who} hit ${counted(hits, 'mine')}.`;
      return `${who} opened ${counted(opened, 'cell')} and hit ${counted(hits, 'mine')}.`;
    },
    busiest: (name: string, opened: number) =>
      `${isolated(name)} opened the most: ${figure(opened)}.`,
  },
};
