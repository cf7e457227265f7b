// What the stage shows, as pure functions of the room's view and the viewer's own choices.
import {
  BOMB_REACH,
  cellCount,
  MODES,
  NOBODY,
  unopenedBoard,
  type Cell,
  type Seat,
} from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import { mainBoardOf, type Prediction } from '@sappers/sdk';
import type { LitElement } from 'lit';
import type { BoardProperties } from '../../board/board-properties.ts';
import { ownershipOf, teamsBySeat } from '../../board/ownership.ts';
import type { Step } from '../../coach/step.ts';
import { clockTime } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { takesEarlyMoves } from '../early-moves.ts';
import type { Reading } from '../modes/panel.ts';
import { nameAt, present, progressAt, sideOf } from '../people.ts';
import type { Moment } from './moment.ts';
import { placesOf } from './places.ts';

const NONE = new Map<never, never>();
const LEADERS_SPOKEN = 3;
/** Evil's size. Up to here, a glance at the board tells how far it is. */
const MOST_CELLS_AT_A_GLANCE = 600;

export interface StageState extends Moment {
  readonly prediction: Prediction;
  readonly cursors: ReadonlyMap<Seat, Cell>;
  /** Whose board a viewer who may see several has chosen. */
  readonly chosenSeat: Seat | null;
  /** The step of a hint or a review that is showing. */
  readonly step: Step | undefined;
  /** Whether the next click drops a bomb. */
  readonly isAiming: boolean;
  /** Where the rival last moved, in a mode with turns. */
  readonly rivalCell: Cell | null;
}

/** All that `<sappers-board>` takes, but for what a room leaves at its default. */
export type RoomBoardProperties = Omit<
  BoardProperties,
  keyof LitElement | 'probabilities' | 'label' | 'variant'
>;

/** Whether this is a Co-op board in play that may take more than one sitting, or has done so. */
export function isLongBoard({ round: { phase, settings }, missed }: RoomView): boolean {
  if (phase !== 'running' || MODES[settings.mode].competitive) return false;
  const isLarge = cellCount(settings) > MOST_CELLS_AT_A_GLANCE;
  return isLarge || settings.carryOn === true || missed !== undefined;
}

export function shownBoardOf({ view, chosenSeat }: StageState): BoardView | null {
  const side = sideOf(view, chosenSeat).map(({ seat }) => seat);
  return view.round.boards.find(({ id }) => side.includes(id)) ?? mainBoardOf(view);
}

export function boardPropertiesOf(state: StageState): RoomBoardProperties {
  const { view, panel, prediction, step, isPlaying, frozenFor } = state;
  const { id, start, startedAt, settings, phase, players } = view.round;
  const { sharedBoard, competitive } = MODES[settings.mode];
  const isSeated = view.seat !== null;
  const hasAudience = sharedBoard && present(view).length + view.room.watchers > 1;
  const mayMove = isPlaying && state.hold === null && frozenFor === 0 && !panel.awaitsTurn;
  return {
    // A blank board is shown while the mines are laid, so that a restart doesn't blink.
    board: phase === 'preparing' ? unopenedBoard(settings) : (step?.board ?? shownBoardOf(state)),
    round: id,
    pendingMarks: prediction.marks,
    pendingNumbers: prediction.numbers,
    pendingReveals: prediction.reveals,
    start: startedAt === null || competitive ? start : null,
    follow: state.rivalCell,
    won: isCleared(state),
    // The browser stores this. A key's first letters tell rooms apart, and let nobody in.
    placeKey: `${view.keys.watch.slice(0, 3)} ${id}`,
    disabled: !mayMove && !takesEarlyMoves(view),
    allowMarks: isSeated && !panel.bomb,
    allowPings: isSeated && (state.teams ? sideOf(view, view.seat).length > 1 : hasAudience),
    aim: state.isAiming ? BOMB_REACH : 0,
    seat: view.seat ?? NOBODY,
    nameOf: (seat) => nameAt(view, seat),
    ownership: ownershipOf(settings.mode, players.length, state.teams !== undefined),
    teams: state.teams ? teamsBySeat(players) : NONE,
    ranking: placesOf(view.round).map(({ player }) => player.seat),
    // Cursors point at the live board, so they are hidden while a review shows an earlier one.
    cursors: step?.board ? NONE : state.cursors,
    highlights: step?.highlights ?? NONE,
    scoreText: spokenScoreOf(state),
  };
}

/** Whether every safe cell of the board that is showing is open, so that the rest must be mines. */
function isCleared(state: StageState): boolean {
  const { view, step } = state;
  if (step?.board) return false;
  const { result, settings } = view.round;
  if (MODES[settings.mode].sharedBoard) {
    return result?.outcome === 'won' || (result?.reason === 'cleared' && !state.panel.bomb);
  }
  return sideOf(view, shownBoardOf(state)?.id ?? null).some(({ status }) => status === 'finished');
}

export function countersOf(state: StageState): { flagsLeft: number; elapsedMs: number } {
  const { view, prediction, now } = state;
  const { result, startedAt } = view.round;
  const shown = shownBoardOf(state);
  const isOwn = shown === null || progressAt(view, view.seat) !== undefined;
  const flagsLeft = isOwn ? prediction.flagsLeft : shown.mines - shown.flagsUsed;
  return {
    flagsLeft: isCleared(state) ? 0 : flagsLeft,
    elapsedMs: result?.timeMs ?? Math.max(now - (startedAt ?? now), 0),
  };
}

/** The mine counter, the clock, and the mode's own figure. */
export function readingsOf(state: StageState): Reading[] {
  const { flagsLeft, elapsedMs } = countersOf(state);
  return [
    { icon: 'flag', label: room.hud.flagsLeft, value: String(flagsLeft) },
    { icon: 'clock', label: room.hud.time, value: clockTime(elapsedMs) },
    state.panel.reading,
  ];
}

/** The readings, the leaders and the viewer, for the key that reads the score aloud. */
function spokenScoreOf(state: StageState): string {
  const view = state.teams ?? state.view;
  const { track } = state.panel;
  const ranked = placesOf(view.round).map(({ player }) => player);
  const spoken = ranked.filter(({ seat }, place) => place < LEADERS_SPOKEN || seat === view.seat);
  return [
    ...readingsOf(state).map(({ label, value }) => `${label} ${value}`),
    ...(track ? spoken.map((player) => `${nameAt(view, player.seat)} ${track(player).value}`) : []),
  ].join(', ');
}
