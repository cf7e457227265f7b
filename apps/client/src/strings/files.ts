import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const files = translated(() => ({
  drop: {
    offer: msg('Have a board or a replay? Drop it anywhere.'),
    release: msg('Drop it to open it'),
    formats: msg(
      'Sappers opens AVF, EVF, RMV, MVF and RAWVF replays, board files, links and grids of mines.',
    ),
    choose: msg('Choose a file'),
    paste: msg('Paste a board'),
    pasteLabel: msg('A link, a game ID, or a grid of mines'),
    open: msg('Open'),
    unreadable: msg('That couldn’t be read. Is it a folder?'),
  },
  unplayable: {
    because: (reason: string) => fill(msg('This board can’t be played here. {reason}'), { reason }),
    tooNarrow: msg('It needs at least two rows and two columns.'),
    tooLong: (side: number) =>
      fill(msg('This server takes boards of up to {side} cells a side.'), { side }),
    tooLarge: (cells: number) =>
      fill(msg('This server takes boards of up to {cells} cells.'), { cells }),
    noMines: msg('It has no mines.'),
    tooDense: (most: number) =>
      fill(
        msg('A board of its size can have {most, plural, one {# mine} other {# mines}} at most.'),
        { most },
      ),
    oneSafeCell: msg('It has only one safe cell, so the first click would clear it.'),
  },
  exports: {
    open: msg('Export'),
    title: msg('Export'),
    board: msg('The board'),
    game: msg('The game'),
    download: (format: string) => fill(msg('Download {format}'), { format }),
    mbf: msg('For Arbiter and JSMinesweeper.'),
    link: msg('Opens in LlamaSweeper.'),
    copyLink: msg('Copy board link'),
    tatham: msg('For Simon Tatham’s Mines.'),
    copyTatham: msg('Copy game ID'),
    rawvf: msg('For replay players. RAWVF knows one life, so it ends at the first mine hit.'),
    shared: msg('RAWVF holds one player’s game, and this board was shared.'),
  },
}));
