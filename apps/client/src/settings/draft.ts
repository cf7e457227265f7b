import { cellCount, MODES, presetOf, trimMines } from '@sappers/model';
import type { BoardSize, Grid, ModeName, Settings } from '@sappers/model';
import {
  DEFAULT_LIMITS,
  resolveSettings,
  settingsRequestSchema,
  type Limits,
  type SettingsProblem,
  type SettingsRequest,
} from '@sappers/protocol';
import { noGuessLimit } from '@sappers/solver';

// A draft is what the form holds: the settings as typed, which may not be playable.

const LIVES = { fewest: 3, most: 9 };
/** With this, every preset comes out at the lives that it has. */
const MINES_PER_LIFE = 45;

export type DraftCheck =
  | { readonly ok: true; readonly request: SettingsRequest; readonly settings: Settings }
  | {
      readonly ok: false;
      readonly reason: SettingsProblem['reason'] | 'incomplete';
      /** The mine counts that would give a no-guess board, if that is the trouble. */
      readonly range: { readonly min: number; readonly max: number } | null;
    };

export function defaultsOf(request: SettingsRequest): Settings {
  const resolution = resolveSettings(request, DEFAULT_LIMITS);
  if (!resolution.ok) throw new Error(resolution.problem.message);
  return resolution.settings;
}

/** Keeps the board, unless the new mode is played on another kind. */
export function withMode(draft: Settings, mode: ModeName): Settings {
  const defaults = defaultsOf({ mode });
  const sameKind = MODES[mode].defaultSize === MODES[draft.mode].defaultSize;
  const { hints, suddenDeath, openBoards } = defaults;
  return sameKind ? { ...draft, mode, hints, suddenDeath, openBoards } : defaults;
}

/**
 * The draft on another board. Unless the mines are given, they stay as dense as they were, as far
 * as the board can take that. The lives and Carry on go with the board, unless the player has
 * chosen otherwise.
 */
export function withSize(draft: Settings, asked: Partial<BoardSize>, limits: Limits): Settings {
  const { width = draft.width, height = draft.height } = asked;
  const size = {
    width,
    height,
    mines: asked.mines ?? scaledMines(draft, { width, height }, limits),
  };
  const follows = isWhole({ ...draft, ...size }) && draft.lives === livesFor(draft);
  const carryOn = Boolean(draft.carryOn) === mayBeLong(draft) ? mayBeLong(size) : draft.carryOn;
  return { ...draft, ...size, lives: follows ? livesFor(size) : draft.lives, carryOn };
}

/** Whether a board may take so long that nobody would want to lose it to a slip. */
function mayBeLong(size: BoardSize): boolean {
  const preset = presetOf(size);
  return preset === null || preset === 'party';
}

function livesFor({ mines }: BoardSize): number {
  return Math.min(Math.max(Math.round(mines / MINES_PER_LIFE), LIVES.fewest), LIVES.most);
}

const isWhole = (draft: Settings): boolean => settingsRequestSchema.safeParse(draft).success;

function scaledMines(draft: Settings, grid: Grid, limits: Limits): number {
  const mines = Math.max(Math.round((draft.mines * cellCount(grid)) / cellCount(draft)), 1);
  const scaled = { ...draft, ...grid, mines };
  const check = checkDraft(scaled, limits);
  if (check.ok) return check.settings.mines;
  if (check.range) return nearestMines(scaled, check.range);
  return check.reason === 'incomplete' ? draft.mines : mines;
}

export function checkDraft(draft: Settings, limits: Limits): DraftCheck {
  const request = settingsRequestSchema.safeParse(draft).data;
  if (!request) return { ok: false, reason: 'incomplete', range: null };
  const resolution = resolveSettings(request, limits);
  if (resolution.ok) return { ok: true, request, settings: resolution.settings };
  const { reason } = resolution.problem;
  const range = reason === 'no-guess-unavailable' ? noGuessLimit(draft, draft.hard) : null;
  return { ok: false, reason, range };
}

export function nearestMines(draft: Settings, range: { min: number; max: number }): number {
  return Math.min(Math.max(trimMines(draft, draft.mines), range.min), range.max);
}
