import { msg } from '@lit/localize';
import { MODES, presetOf } from '@sappers/model';
import type { BoardSize, Grid, ModeName, Outcome, PresetName, Settings } from '@sappers/model';
import { fill, isolated } from '../language/fill.ts';
import { allOf, dateFormat, decimalSign, hundredths } from '../language/formats.ts';
import { translated } from '../language/translated.ts';

export const modeNames: Record<ModeName, string> = translated(() => ({
  coop: msg('Co-op'),
  race: msg('Race'),
  contest: msg('Contest'),
  hunt: msg('Hunt'),
}));

export const modeRules: Record<ModeName, string> = translated(() => ({
  coop: msg('One board, shared lives. Together or alone.'),
  race: msg('The same board, a copy each. First to clear it wins.'),
  contest: msg('One board. Safe cells score, and mines cost points.'),
  hunt: msg('Two take turns to find the mines. A find goes again.'),
}));

export const presetNames: Record<PresetName, string> = translated(() => ({
  beginner: msg('Beginner'),
  ten: msg('Ten', { desc: 'A small board of 10 by 10 cells' }),
  intermediate: msg('Intermediate'),
  expert: msg('Expert'),
  evil: msg('Evil', { desc: 'A board that is harder than Expert' }),
  party: msg('Party', { desc: 'A large board for many players' }),
}));

export const outcomeNames: Record<Outcome, string> = translated(() => ({
  won: msg('Cleared'),
  lost: msg('Lost'),
  finished: msg('Finished'),
  stopped: msg('Ended early'),
}));

/** Stands for the name of someone who has deleted themselves, or whom the room has forgotten. */
export const formerPlayer = (): string => msg('Former player');

/** `3rd` */
export const ordinal = (place: number): string =>
  fill(msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}'), { place });

export const pointCount = (points: number): string =>
  fill(msg('{points, plural, one {# point} other {# points}}'), { points });

const cellCount = (cells: number): string =>
  fill(msg('{cells, plural, one {# cell} other {# cells}}'), { cells });

const mineCount = (mines: number): string =>
  fill(msg('{mines, plural, one {# mine} other {# mines}}'), { mines });

const SCORES: Record<ModeName, (score: number) => string> = {
  coop: cellCount,
  race: cellCount,
  contest: pointCount,
  hunt: mineCount,
};

export const scoreText = (mode: ModeName, score: number): string => SCORES[mode](score);

export const speedText = (perSecond: number): string =>
  fill(msg('{speed} 3BV/s'), { speed: hundredths(perSecond) });

/** `30×16`, which reads from the left in every language. */
export const gridText = ({ width, height }: Grid): string => isolated(`${width}×${height}`);

const MOST_NAMES_LISTED = 4;

/** `Ada, Bo and Cleo`. A long list ends with how many more there are. */
export function listed(names: readonly string[]): string {
  const shown = names.map(isolated);
  const count = shown.length > MOST_NAMES_LISTED ? shown.splice(MOST_NAMES_LISTED - 1).length : 0;
  if (count === 0) return allOf(shown);
  const rest = fill(
    msg('{count, plural, one {# other} other {# others}}', {
      desc: 'The last item in a list of names: "Ada, Bo, Cleo and 5 others"',
    }),
    { count },
  );
  return allOf([...shown, rest]);
}

/** The values for a sentence about some players, whose verb may depend on how many they are. */
export const subject = (names: readonly string[]): { names: string; people: number } => ({
  names: listed(names),
  people: names.length,
});

export function boardName(size: BoardSize): string {
  const preset = presetOf(size);
  if (preset) return presetNames[preset];
  const values = { size: gridText(size), mines: size.mines };
  return fill(msg('{size}, {mines, plural, one {# mine} other {# mines}}'), values);
}

export function gameName(settings: Settings): string {
  const [mode, board] = [modeNames[settings.mode], boardName(settings)];
  const isOwnBoard = !presetOf(settings) && board === boardName(MODES[settings.mode].defaultSize);
  return isOwnBoard ? mode : `${mode} · ${board}`;
}

/** `1:07`, or `1:02:03` past an hour. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${padded(seconds)}`;
  return `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`;
}

/** `1:07.4` */
export const timeInTenths = (ms: number): string =>
  `${clockTime(ms)}${decimalSign()}${Math.floor(ms / 100) % 10}`;

/** `42.17 s`, or `1:07.42` past a minute. */
export function exactTime(ms: number): string {
  if (ms >= 60_000) return `${timeInTenths(ms)}${Math.floor(ms / 10) % 10}`;
  return fill(msg('{seconds} s'), { seconds: hundredths(Math.floor(ms / 10) / 100) });
}

const hourOf = dateFormat({ timeStyle: 'short' });
const dayOf = dateFormat({ month: 'short', day: 'numeric' });

/** `14:05`, or the date if it was on another day than `now`. */
export function timeOfDay(at: number, now: number): string {
  const isToday = new Date(at).toDateString() === new Date(now).toDateString();
  return isToday ? hourOf(at) : dayOf(at);
}
