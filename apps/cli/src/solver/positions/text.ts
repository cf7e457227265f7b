import { linesOf, type Line } from '@sappers/formats';
import { parseSizeText, type BoardSize } from '@sappers/model';
import { Failure } from '../../output/failure.ts';
import { boardOf, type FoundPosition } from './position.ts';

/** Spaces, or what a spreadsheet puts in their place. */
const GAPS = /[\s\ufffd,;]+/;
const EMPTY_LAST_COLUMNS = /(?<![,;])[,;]+$/;
const COLUMN_LETTERS = /^[,;\s]*a([,;\s]+[a-z]+)*[,;\s]*$/i;
const ONLY_CELLS = /^[\d?fqx*w\s]+$/i;

/** Reads boards that each stand under their size, with anything between them. */
export function* readText(text: string): Generator<FoundPosition> {
  let size: BoardSize | null = null;
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    const next = parseSizeText(line.text.replace(EMPTY_LAST_COLUMNS, '').replace('\ufffd', '×'));
    if (next) {
      if (size) yield fromText(size, block);
      size = next;
      block = [];
    }
    if (size) block.push(line);
  }
  if (size) yield fromText(size, block);
}

/** `block` runs from the size to the next board. Rows are numbered if the columns are lettered. */
function fromText(size: BoardSize, [header, ...lines]: Line[]): FoundPosition {
  const place = `Line ${header?.number ?? 1}`;
  const isLabelled = COLUMN_LETTERS.test(lines[0]?.text ?? '');
  const body = lines.slice(isLabelled ? 1 : 0);
  const rows = body.slice(0, size.height).map(({ number, text }, y) => {
    const items = text.split(GAPS);
    if (isLabelled && items.shift() !== String(y + 1)) {
      throw new Failure(`Line ${number} should be row ${y + 1} of the board, behind its number.`);
    }
    return { place: `Line ${number}`, text: items.join('') };
  });
  const after = body[size.height];
  if (after && ONLY_CELLS.test(after.text) && after.text.length >= size.width) {
    throw new Failure(`Line ${after.number} is a row too many for a board ${size.height} high.`);
  }
  return { place, board: boardOf(size, rows, place) };
}
