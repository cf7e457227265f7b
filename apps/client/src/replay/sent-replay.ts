import type { Replay } from '@sappers/formats';
import { Minefield, type Layout } from '@sappers/model';
import type { LayoutRows } from '@sappers/protocol';

/** A replay as plain data, the way a server or a worker is sent it. */
export interface SentReplay extends Omit<Replay, 'layout'> {
  readonly layout: LayoutRows;
}

export function replayOf({ settings, layout, actions }: SentReplay): Replay {
  const minefield = Minefield.fromRows(layout.rows);
  return { settings, actions, layout: { minefield, start: layout.start } };
}

export function rowsOf({ minefield, start }: Layout): LayoutRows {
  return { rows: minefield.toRows(), start };
}
