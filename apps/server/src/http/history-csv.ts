import { clicksOf, speedOf } from '@sappers/model';
import { helpIn, type PlayerRecord } from '@sappers/protocol';

type Field = string | number | boolean | undefined;

/** No field holds a player's own text, and only the link can hold a comma or a quote. */
const COLUMNS: Record<string, (record: PlayerRecord, base: string) => Field> = {
  ended: ({ endedAt }) => new Date(endedAt).toISOString(),
  mode: ({ settings }) => settings.mode,
  width: ({ settings }) => settings.width,
  height: ({ settings }) => settings.height,
  mines: ({ settings }) => settings.mines,
  no_guess: ({ settings }) => settings.noGuess,
  origin: ({ origin }) => origin.kind,
  players: ({ players }) => players,
  outcome: ({ outcome }) => outcome,
  reason: ({ reason }) => reason,
  won: ({ won }) => won,
  place: ({ standing }) => standing.place,
  seconds: ({ standing }) => (standing.timeMs / 1000).toFixed(3),
  '3bv': ({ standing }) => standing.bbbv,
  '3bv_per_second': ({ standing }) => speedOf(standing)?.toFixed(3),
  clicks: ({ standing }) => clicksOf(standing),
  mines_hit: ({ standing }) => standing.hits,
  hints: ({ standing }) => standing.hints,
  help: (record) => helpIn(record).join(' '),
  on_device: ({ onDevice }) => onDevice === true,
  replay: ({ replay }, base) => `"${`${base}replay/${replay}`.replaceAll('"', '""')}"`,
};

const lineOf = (fields: readonly Field[]): string => `${fields.join(',')}\r\n`;

export const CSV_HEADER = lineOf(Object.keys(COLUMNS));

/** `base` is the address that links start with. */
export function makeCsvLine(record: PlayerRecord, base: string): string {
  return lineOf(Object.values(COLUMNS).map((read) => read(record, base)));
}
