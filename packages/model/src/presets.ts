import type { BoardSize } from './grid.ts';

export interface Preset extends BoardSize {
  /** Co-op lives, where the preset calls for more than the default. */
  readonly lives?: number;
}

export const PRESET_NAMES = ['beginner', 'ten', 'intermediate', 'expert', 'evil', 'party'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  beginner: { width: 9, height: 9, mines: 10 },
  ten: { width: 10, height: 10, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
  party: { width: 60, height: 40, mines: 400, lives: 9 },
};

export function presetOf(size: BoardSize): PresetName | null {
  const name = PRESET_NAMES.find((candidate) => {
    const { width, height, mines } = PRESETS[candidate];
    return width === size.width && height === size.height && mines === size.mines;
  });
  return name ?? null;
}
