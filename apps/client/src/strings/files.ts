export const files = {
  drop: {
    title: 'Open a board or a replay',
    text:
      'Drop or paste it here, to watch it or play it with friends. ' +
      'It can be RAWVF, AVF, MBF, .mine, a ?b=&m= link, a Tatham ID, or rows of stars and dots.',
    choose: 'Choose a file',
    paste: 'Paste a board',
    pasteLabel: 'A link, a game ID, hex or rows',
    open: 'Open',
    unreadable: 'That couldn’t be read. Is it a folder?',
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
