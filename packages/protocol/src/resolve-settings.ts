import {
  cellCount,
  fixedStartProblem,
  MODES,
  presetOf,
  PRESETS,
  trimMines,
  type BoardSize,
  type Mode,
  type Settings,
} from '@sappers/model';
import { canBeNoGuess, noGuessLimit } from '@sappers/solver';
import type { Limits } from './limits.ts';
import type { SettingsRequest } from './settings-request.ts';

const DEFAULT_LIVES = 3;

export interface SettingsProblem {
  readonly field: keyof Settings;
  readonly reason: 'too-large' | 'too-small' | 'too-sparse' | 'no-guess-unavailable';
  readonly message: string;
}

export type Resolution =
  | {
      readonly ok: true;
      readonly settings: Settings;
      /** The mine count that was asked for, if it had to change. */
      readonly minesAsked: number | null;
    }
  | { readonly ok: false; readonly problem: SettingsProblem };

/** Fills in the defaults, trims the mines, and refuses what can't be played. */
export function resolveSettings(request: SettingsRequest, limits: Limits): Resolution {
  const mode = MODES[request.mode ?? 'coop'];
  const size = sizeFor(request, mode);
  const hard = request.hard ?? false;
  const preset = presetOf(size);
  const presetLives = preset === null ? undefined : PRESETS[preset].lives;
  const settings: Settings = {
    mode: request.mode ?? 'coop',
    ...size,
    noGuess: request.noGuess ?? (hard || offersNoGuess(mode, size, false)),
    hard: hard && request.noGuess !== false,
    lives: request.lives === undefined ? (presetLives ?? DEFAULT_LIVES) : request.lives,
    ...(request.carryOn && { carryOn: true }),
    hints: mode.start !== 'none' && (request.hints ?? !mode.competitive),
    suddenDeath: request.suddenDeath ?? false,
    openBoards: request.openBoards ?? false,
  };
  const problem = sizeProblem(size, limits) ?? startProblem(settings, mode);
  if (problem) return { ok: false, problem };
  return {
    ok: true,
    settings,
    minesAsked: request.mines === size.mines ? null : (request.mines ?? null),
  };
}

function sizeFor(request: SettingsRequest, mode: Mode): BoardSize {
  const usual = mode.defaultSize;
  const grid = { width: request.width ?? usual.width, height: request.height ?? usual.height };
  const atUsualDensity = Math.round((cellCount(grid) * usual.mines) / cellCount(usual));
  const trimmed = { ...grid, mines: trimMines(grid, request.mines ?? atUsualDensity) };
  return { ...grid, mines: mode.adjustMines?.(trimmed) ?? trimmed.mines };
}

function offersNoGuess(mode: Mode, size: BoardSize, hard: boolean): boolean {
  return mode.start !== 'none' && canBeNoGuess(size, hard);
}

function sizeProblem(size: BoardSize, limits: Limits): SettingsProblem | null {
  for (const field of ['width', 'height'] as const) {
    if (size[field] <= limits.boardSide) continue;
    return { field, reason: 'too-large', message: `${field} can be ${limits.boardSide} at most.` };
  }
  if (cellCount(size) <= limits.roomCells) return null;
  const message = `width times height can be ${limits.roomCells} at most.`;
  return { field: 'width', reason: 'too-large', message };
}

function startProblem(settings: Settings, mode: Mode): SettingsProblem | null {
  if (settings.noGuess) {
    if (offersNoGuess(mode, settings, settings.hard)) return null;
    const range = mode.start === 'none' ? null : noGuessLimit(settings, settings.hard);
    const message = range
      ? `noGuess needs ${range.min} to ${range.max} mines at this size. Change the mines, or turn it off.`
      : 'noGuess is not available in this mode or at this size. Turn it off.';
    return { field: 'noGuess', reason: 'no-guess-unavailable', message };
  }
  const reason = mode.start === 'fixed' ? fixedStartProblem(settings) : null;
  if (!reason) return null;
  const remedy = reason === 'too-sparse' ? 'more mines' : 'a larger board, or other mines';
  const message = `With these mines the shared start would clear the board. Choose ${remedy}.`;
  return { field: 'mines', reason, message };
}
