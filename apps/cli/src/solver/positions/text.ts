import { linesOf, type Line } from '@sappers/formats/text';
import { parseSizeText, type BoardSize } from '@sappers/model';
import { Failure } from '../../output/failure.ts';
import { LEGEND } from '../solution-text.ts';
import { fromMineFile } from './mine-file.ts';
import { boardOf, type FoundPosition } from './position.ts';

/** Spaces, or what a spreadsheet puts in their place. */
const GAPS = /[\s\ufffd,;]+/;
const EMPTY_LAST_COLUMNS = /(?<![,;])[,;]+$/;
const COLUMN_LETTERS = /^[,;\s]*a([,;\s]+[a-z]+)*[,;\s]*$/i;
const ONLY_CELLS = /^[\d?fqx*w\s]+$/i;

const MINE_FILE_HEADER = /^\d+\s*[x×]\s*\d+\s*[x×]\s*\d+$/i;
/** What `solve` itself prints in place of a hidden cell. */
const ODDS = /^(?:[SM]|\d+%)$/;
const X_IS_HIT = 'An x is read as a mine that was hit. Write ? for a hidden cell.';

interface Header {
  readonly size: BoardSize;
  readonly isMineFile: boolean;
}

/** Reads boards that each stand under their size, with anything between them. */
export function* readText(text: string): Generator<FoundPosition> {
  let header: Header | null = null;
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    const next = headerIn(line);
    // A row such as 1x2x1 has the shape of a .mine file's header.
    const isRow = next?.isMineFile && header && block.length <= header.size.height;
    if (next && !isRow) {
      if (header) yield positionOf(header, block);
      header = next;
      block = [];
    }
    if (header) block.push(line);
  }
  if (header) yield positionOf(header, block);
}

function headerIn(line: Line): Header | null {
  // U+FFFD is what a Windows code page's × decodes to.
  const text = line.text.replace(EMPTY_LAST_COLUMNS, '').replaceAll('\ufffd', '×');
  const isMineFile = MINE_FILE_HEADER.test(text);
  const size = parseSizeText(isMineFile ? text.replace(/[x×](?=\s*\d+$)/i, '/') : text);
  return size && { size, isMineFile };
}

function positionOf({ size, isMineFile }: Header, block: Line[]): FoundPosition {
  return isMineFile ? fromMineFile(size, block) : fromText(size, block);
}

/** `block` runs from the size to the next board. Rows are numbered if the columns are lettered. */
function fromText(size: BoardSize, [header, ...lines]: Line[]): FoundPosition {
  const place = `Line ${header?.number ?? 1}`;
  const isLabelled = COLUMN_LETTERS.test(lines[0]?.text ?? '');
  const body = lines.slice(isLabelled ? 1 : 0);
  const isSolved = body[size.height]?.text === LEGEND;
  const rows = body.slice(0, size.height).map(({ number, text }, y) => {
    const items = text.split(GAPS);
    if (isLabelled && items.shift() !== String(y + 1)) {
      throw new Failure(`Line ${number} should be row ${y + 1} of the board, behind its number.`);
    }
    return {
      place: `Line ${number}`,
      text: items.map((item) => (isSolved ? item.replace(ODDS, '?') : item)).join(''),
    };
  });
  const after = body[size.height];
  if (after && ONLY_CELLS.test(after.text) && after.text.length >= size.width) {
    throw new Failure(`Line ${after.number} is a row too many for a board ${size.height} high.`);
  }
  const doubt = rows.some((row) => /x/i.test(row.text)) ? X_IS_HIT : '';
  return { place, board: boardOf(size, rows, place), doubt };
}
