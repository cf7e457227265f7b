import { MODES, presetOf } from '@sappers/model';
import type { BoardSize, ModeName, Outcome, PresetName, Settings } from '@sappers/model';

export const modeNames: Record<ModeName, string> = {
  coop: 'Co-op',
  race: 'Race',
  contest: 'Contest',
  hunt: 'Hunt',
};

export const modeRules: Record<ModeName, string> = {
  coop: 'One board, shared lives. Together or alone.',
  race: 'The same board, a copy each. First to clear it wins.',
  contest: 'One board. Safe cells score, and mines cost points.',
  hunt: 'Two take turns to find the mines. A find goes again.',
};

export const presetNames: Record<PresetName, string> = {
  beginner: 'Beginner',
  ten: 'Ten',
  intermediate: 'Intermediate',
  expert: 'Expert',
  evil: 'Evil',
  party: 'Party',
};

export const outcomeNames: Record<Outcome, string> = {
  won: 'Cleared',
  lost: 'Lost',
  finished: 'Finished',
  stopped: 'Ended early',
};

const SCORE_UNITS: Record<ModeName, string> = {
  coop: 'cell',
  race: 'cell',
  contest: 'point',
  hunt: 'mine',
};

/** Stands for the name of someone who has deleted themselves, or whom the room has forgotten. */
export const formerPlayer = 'Former player';

export const figure = (count: number): string => count.toLocaleString('en');

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** `3rd` */
export const ordinal = (rank: number): string =>
  `${rank}${SUFFIXES[ORDINALS.select(rank)] ?? 'th'}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const scoreText = (mode: ModeName, score: number): string =>
  counted(score, SCORE_UNITS[mode]);

export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;

/** Keeps a right-to-left name from turning the sentence around it. */
export const isolated = (name: string): string =>
  /[^ -~]/.test(name) ? `\u2068${name}\u2069` : name;

const MOST_NAMES_LISTED = 4;

/** `Ada, Bo and Cleo`. A long list ends with how many more there are. */
export function listed(names: readonly string[]): string {
  const shown = names.map(isolated);
  const rest = shown.length > MOST_NAMES_LISTED ? shown.splice(MOST_NAMES_LISTED - 1) : [];
  if (rest.length > 0) shown.push(counted(rest.length, 'other'));
  return new Intl.ListFormat('en-GB').format(shown);
}

export function boardName(size: BoardSize): string {
  const preset = presetOf(size);
  if (preset) return presetNames[preset];
  return `${size.width}×${size.height}, ${counted(size.mines, 'mine')}`;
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
export const timeInTenths = (ms: number): string => `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;

/** `42.17 s`, or `1:07.42` past a minute. */
export function exactTime(ms: number): string {
  if (ms < 60_000) return `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;
  return `${timeInTenths(ms)}${Math.floor(ms / 10) % 10}`;
}

let hourFormat: Intl.DateTimeFormat | undefined;
let dayFormat: Intl.DateTimeFormat | undefined;

/** `14:05` by the device's own habit, or the date if it was on another day than `now`. */
export function timeOfDay(at: number, now: number): string {
  hourFormat ??= new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  dayFormat ??= new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
  const isToday = new Date(at).toDateString() === new Date(now).toDateString();
  return (isToday ? hourFormat : dayFormat).format(at);
}
