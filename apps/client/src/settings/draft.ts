import { MODES, trimMines } from '@sappers/model';
import type { BoardSize, ModeName, Preset, Settings } from '@sappers/model';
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

/** A preset brings its own lives, unless the player has chosen others. */
export function withPreset(
  draft: Settings,
  { width, height, mines }: Preset,
  limits: Limits,
): Settings {
  const livesFor = (size: BoardSize): number | null | undefined => {
    const asked = { width: size.width, height: size.height, mines: size.mines };
    const resolution = resolveSettings(asked, limits);
    return resolution.ok ? resolution.settings.lives : undefined;
  };
  const size = { width, height, mines };
  const lives = draft.lives === livesFor(draft) ? (livesFor(size) ?? draft.lives) : draft.lives;
  return { ...draft, ...size, lives };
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
