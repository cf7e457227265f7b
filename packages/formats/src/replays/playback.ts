import { cellCount, MODES, Round, type SavedRound } from '@sappers/model';
import { newRound, NO_FLAG_CAP, playThrough, type Replay, type Step } from './replay.ts';

/** Work is counted in cells changed, and an action costs about as much as this many. */
const ACTION_WORK = 40;
/** The least work between two checkpoints. */
const LEAST_SPACING = 20_000;
/** About 60 MB. */
const CELLS_IN_CHECKPOINTS = 20_000_000;

interface Checkpoint {
  readonly step: number;
  readonly saved: SavedRound;
}

/** Goes to any step of a replay quickly. Step N is the round after N actions. */
export class Playback {
  /** The clock at each step. */
  readonly #times = [0];
  readonly #checkpoints: [Checkpoint, ...Checkpoint[]];
  #round: Round;
  #step: number;

  constructor(readonly replay: Replay) {
    this.#round = newRound(replay);
    this.#step = this.lastStep;
    this.#checkpoints = [{ step: 0, saved: this.#round.save() }];
    const spacing = spacingFor(replay);
    let work = 0;
    for (const played of playThrough(replay, this.#round)) {
      const { step, round } = played;
      this.#times.push(played.timeMs);
      work += workOf(played);
      if (step < this.lastStep && work < spacing) continue;
      this.#checkpoints.push({ step, saved: round.save() });
      work = 0;
    }
  }

  get lastStep(): number {
    return this.replay.actions.length;
  }

  get durationMs(): number {
    return this.timeOf(this.lastStep);
  }

  timeOf(step: number): number {
    return this.#times[step] ?? 0;
  }

  /** The last step that has happened by this time. */
  stepAt(timeMs: number): number {
    let low = 0;
    let high = this.lastStep;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.timeOf(middle) <= timeMs) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The round stays as it is only until the next seek. */
  seek(wanted: number): Round {
    const step = Math.min(Math.max(wanted, 0), this.lastStep);
    const checkpoint =
      this.#checkpoints.findLast((saved) => saved.step <= step) ?? this.#checkpoints[0];
    if (step < this.#step || checkpoint.step > this.#step) {
      this.#round = Round.restore(checkpoint.saved, NO_FLAG_CAP);
      this.#step = checkpoint.step;
    }
    for (const action of this.replay.actions.slice(this.#step, step)) this.#round.apply(action);
    this.#step = step;
    return this.#round;
  }
}

/** The work between checkpoints. Each copies every board, so large boards get fewer of them. */
function spacingFor({ settings, actions }: Replay): number {
  const begin = actions.find((action) => action.type === 'begin');
  const sides = new Set(begin?.teams ?? begin?.seats ?? [1]).size;
  const boards = MODES[settings.mode].sharedBoard ? 1 : sides;
  const cells = boards * cellCount(settings);
  const checkpoints = CELLS_IN_CHECKPOINTS / cells;
  return Math.max(LEAST_SPACING, (actions.length * ACTION_WORK + cells) / checkpoints);
}

function workOf({ changes }: Step): number {
  let work = ACTION_WORK;
  for (const change of changes) if (change.type === 'cells') work += change.cells.length;
  return work;
}
