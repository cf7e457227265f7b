import type { Match, Standings } from '@sappers/protocol';

type Field = string | number | null;

const HEADER = ['table', 'place', 'name', 'team', 'points'];
/** Without it, Excel takes the file for a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/** How a formula, a number or a date can start, in plain or in full-width signs. */
const NO_TEXT = /^[\s=+\-@\p{N}.,(#$%'\p{Sc}＝＋－＠]|^(true|false)$/iu;
/** Where a semicolon parts the fields, a quoted name is split at its own. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One table: a row for each player in each match, the newest first, then the winners and the score. */
export function makeStandingsCsv({ match, matches, winners, score }: Standings): string {
  const unkept = match && !matches.some(({ id }) => id === match.id) ? [match] : [];
  const rows: Field[][] = [
    HEADER,
    ...[...unkept, ...matches].flatMap(rowsOf),
    ...winners.map(({ place, name, wins }) => ['winners', place, asText(name), null, wins]),
    ...score.map(({ place, name, team, points }) => ['score', place, asText(name), team, points]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(',')}\r\n`).join('');
}

function rowsOf({ id, entrants }: Match): Field[][] {
  return entrants.flatMap(({ place, players, team, points }) =>
    players.map(({ name }) => [`match ${id}`, place, asText(name), team, points]),
  );
}

/** A spreadsheet takes a cell that starts with an apostrophe for text. */
function asText(name: string | null): string {
  const text = (name ?? '').replace(FORMULA_AFTER_SEMICOLON, ";'").replaceAll('"', '""');
  return `"${NO_TEXT.test(text) ? "'" : ''}${text}"`;
}
