export const BOARD_FORMATS = ['mbf', 'mbf-hex', 'mine', 'link', 'tatham', 'rows'] as const;
export type BoardFormat = (typeof BOARD_FORMATS)[number];
export type Format = BoardFormat | 'json' | 'rawvf' | 'avf' | 'evf' | 'rmv' | 'mvf';

export const FORMAT_NAMES: Readonly<Record<Format, string>> = {
  mbf: 'MBF board',
  'mbf-hex': 'MBF board in hex',
  mine: '.mine board',
  link: 'Board link',
  tatham: 'Tatham game ID',
  rows: 'Plain rows',
  json: 'JSON board',
  rawvf: 'RAWVF replay',
  avf: 'AVF replay',
  evf: 'EVF replay',
  rmv: 'RMV replay',
  mvf: 'MVF replay',
};
