import { FACE_SYMBOLS, parseCellName } from '@sappers/model';

/** A visible board from its mine count and rows such as `'1?f'`. */
export function drawnBoard(mines, ...rows) {
  const cells = Uint8Array.from(rows.join(''), (symbol) => FACE_SYMBOLS.indexOf(symbol));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** Cells from names such as `'A1 B2'`. */
export function cellsNamed(grid, names) {
  return names.split(' ').map((name) => parseCellName(grid, name));
}
