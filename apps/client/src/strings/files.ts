import { counted, figure } from './game.ts';

export const files = {
  drop: {
    offer: 'Have a board or a replay? Drop it anywhere.',
    release: 'Drop it to open it',
    formats:
      'Sappers opens AVF, EVF, RMV, MVF and RAWVF replays, board files, links and grids of mines.',
    choose: 'Choose a file',
    paste: 'Paste a board',
    pasteLabel: 'A link, a game ID, or a grid of mines',
    open: 'Open',
    unreadable: 'That couldn’t be read. Is it a folder?',
  },
  unplayable: {
    because: (reason: string) => `This board can’t be played here. ${reason}`,
    tooNarrow: 'It needs at least two rows and two columns.',
    tooLong: (side: number) => `This server takes boards of up to ${figure(side)} cells a side.`,
    tooLarge: (cells: number) => `This server takes boards of up to ${figure(cells)} cells.`,
    noMines: 'It has no mines.',
    tooDense: (most: number) => `A board of its size can have ${counted(most, 'mine')} at most.`,
    oneSafeCell: 'It has only one safe cell, so the first click would clear it.',
  },
  exports: {
    open: 'Export',
    title: 'Export',
    board: 'The board',
    game: 'The game',
    download: (format: string) => `Download ${format}`,
    mbf: 'For Arbiter and JSMinesweeper.',
    link: 'Opens in LlamaSweeper.',
    copyLink: 'Copy board link',
    tatham: 'For Simon Tatham’s Mines.',
    copyTatham: 'Copy game ID',
    rawvf: 'For replay players. RAWVF knows one life, so it ends at the first mine hit.',
    shared: 'RAWVF holds one player’s game, and this board was shared.',
  },
};
