import { FLAG, HIDDEN, MARK_FACES, MODES, type Cell, type Face } from '@sappers/model';
import type { RoomView, RoundView } from '@sappers/protocol';
import type { Answer, Prediction, RoomClient } from '@sappers/sdk';
import { sendCommand, type CommandRequest } from './commands.ts';

type EarlyMove = Extract<CommandRequest, { cell: Cell }>;

/** Whether the viewer's moves are for a board that isn't there yet. A competitive round has a countdown instead. */
export const takesEarlyMoves = ({ seat, round }: RoomView): boolean =>
  seat !== null && round.phase === 'preparing' && !MODES[round.settings.mode].competitive;

/**
 * Keeps the moves that are made between asking for the next board and its arrival, and makes them
 * once it is there. The server would refuse them, as moves of the round before.
 */
export class EarlyMoves {
  #moves: EarlyMove[] = [];
  /** The round that the moves are meant for, as it was shown. */
  #meantFor: RoundView | null = null;
  /** The id of the round that the player has asked to replace, until that is answered. */
  #replacing: number | null = null;

  /** `changed` is called when what should be drawn changes. */
  constructor(
    private readonly client: RoomClient,
    private readonly changed: () => void,
  ) {
    client.on('change', () => this.#release());
  }

  /** Shows a blank board in place of this round until `answer` comes. */
  async expectNext({ id, settings }: RoundView, answer: Promise<Answer>): Promise<void> {
    if (MODES[settings.mode].competitive) return;
    this.#replacing = id;
    this.changed();
    await answer;
    if (this.#replacing === id) this.#replacing = null;
    this.#release();
    this.changed();
  }

  /** The view, with the round that has been asked for already being prepared. */
  shown(view: RoomView): RoomView {
    const { round } = view;
    if (round.id !== this.#replacing) return view;
    const blank = { result: null, start: null, startedAt: null, pause: null, prepared: 0 };
    return { ...view, round: { ...round, ...blank, id: round.id + 1, phase: 'preparing' } };
  }

  /** Keeps the command if it is an early move, and says whether it did. */
  keep(view: RoomView, command: CommandRequest): boolean {
    const shown = this.shown(view);
    if (!('cell' in command) || !takesEarlyMoves(shown)) return false;
    this.#meantFor ??= shown.round;
    this.#moves.push(command);
    this.changed();
    return true;
  }

  /** What to draw on the blank board. Null unless that is showing. */
  predictionFor(view: RoomView): Prediction | null {
    if (!takesEarlyMoves(this.shown(view))) return null;
    const marks = new Map<Cell, Face>();
    const reveals = new Set<Cell>();
    for (const move of this.#moves) {
      if (move.type === 'mark') marks.set(move.cell, MARK_FACES[move.mark]);
      else reveals.add(move.cell);
    }
    const flags = [...marks.values()].filter((face) => face === FLAG).length;
    const flagsLeft = Math.max(view.round.settings.mines - flags, 0);
    const faceOf = (cell: Cell): Face => marks.get(cell) ?? HIDDEN;
    return { marks, reveals, numbers: new Map(), flagsLeft, faceOf };
  }

  #release(): void {
    const { client } = this;
    const meantFor = this.#meantFor;
    if (!meantFor || !client.view) return;
    const { round } = this.shown(client.view);
    const isMeant = isSameRound(round, meantFor);
    if (isMeant && round.phase === 'preparing') return;
    const moves = this.#moves;
    this.#moves = [];
    this.#meantFor = null;
    if (isMeant) for (const move of moves) void sendCommand(client, move);
  }
}

/** The next round may turn out to be another game, which somebody else chose first. */
function isSameRound(a: RoundView, b: RoundView): boolean {
  const fields = ['mode', 'width', 'height'] as const;
  return a.id === b.id && fields.every((field) => a.settings[field] === b.settings[field]);
}
