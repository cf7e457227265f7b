import type { Layout, Seat } from '@sappers/model';
import { makeLink } from './boards/link.ts';
import { makeMbf, makeMbfHex } from './boards/mbf.ts';
import { makeMineFile } from './boards/mine-file.ts';
import { makeGameId } from './boards/tatham.ts';
import { attempt, type FormatError } from './error.ts';
import type { BoardFormat } from './names.ts';
import { makeRawvf } from './replays/rawvf-writer.ts';
import type { Replay } from './replays/replay.ts';

/** Binary MBF is bytes; every other format is text. */
export type FileContent = Uint8Array<ArrayBuffer> | string;

const BOARD_WRITERS: Record<BoardFormat, (layout: Layout) => FileContent> = {
  mbf: ({ minefield }) => makeMbf(minefield),
  'mbf-hex': ({ minefield }) => `${makeMbfHex(minefield)}\n`,
  mine: ({ minefield }) => `${makeMineFile(minefield)}\n`,
  link: ({ minefield }) => `${makeLink(minefield)}\n`,
  tatham: (layout) => `${makeGameId(layout)}\n`,
  rows: ({ minefield }) => `${minefield.toRows().join('\n')}\n`,
};

/** Only a Tatham game ID keeps the start cell. */
export function makeBoardFile(format: BoardFormat, layout: Layout): FileContent | FormatError {
  return attempt(() => BOARD_WRITERS[format](layout));
}

/** The game of one of the `soloSeats`, as RAWVF. */
export function makeReplayFile(
  replay: Replay,
  seat: Seat,
  player: string | null,
): string | FormatError {
  return attempt(() => `${makeRawvf(replay, seat, player)}\n`);
}
