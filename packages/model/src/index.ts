// One board
export * from './grid.ts';
export * from './cell-name.ts';
export * from './visible.ts';
export * from './board.ts';
export * from './board-text.ts';
export * from './minefield.ts';
export * from './mine-count.ts';
export * from './placement.ts';
export * from './random.ts';
export * from './presets.ts';
export * from './bbbv.ts';

// A round of several players
export * from './round/round.ts';
export * from './round/saved-round.ts';
export * from './round/settings.ts';
export * from './round/numbers.ts';
export * from './round/moves.ts';
export * from './round/actions.ts';
export * from './round/changes.ts';
export * from './round/ending.ts';
export * from './round/result.ts';
export * from './round/figures.ts';
export * from './round/sides.ts';
export * from './round/teams.ts';
export * from './round/withdrawal.ts';
export { areTeammates, progressSchema, type Progress } from './round/player.ts';
export type { OwnedCells } from './round/context.ts';

// The modes
export { modeStateSchema, type ModeState } from './modes/index.ts';
export * from './modes/traits.ts';
export type { LastWinner, Mode } from './modes/mode.ts';
export { targetsOf } from './modes/targets.ts';
