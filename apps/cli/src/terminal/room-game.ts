import { setTimeout as delay } from 'node:timers/promises';
import {
  MODES,
  teamSchema,
  unopenedBoard,
  type Cell,
  type Mark,
  type VisibleBoard,
} from '@sappers/model';
import type { Command, RoomView } from '@sappers/protocol';
import { mainBoardOf, type Answer, type RoomClient } from '@sappers/sdk';
import { isMyMove, newsOf, statusOf } from '../room/status.ts';
import type { EnteredRoom } from '../room/enter.ts';
import { cellVerb, moveVerbs, type Game, type Reply, type Screen, type Verb } from './game.ts';
import { idleMoveReply, type Aim } from './idle-move.ts';

/** Up to this age, a board that only one has played is replaced without a question. */
const YOUNG_BOARD_MS = 3 * 60_000;

const replyOf = (answer: Answer): Reply => (answer.ok ? null : answer.message);
const isStarting = ({ round }: RoomView): boolean =>
  round.phase === 'preparing' || round.phase === 'countdown';

/** A seat in a room, in any mode. */
export class RoomGame implements Game {
  readonly verbs: readonly Verb[];
  readonly signal: AbortSignal;
  readonly #client: RoomClient;
  readonly #base: string;
  #lastLine = -1;

  constructor({ client, base, signal }: EnteredRoom) {
    this.signal = signal;
    this.#client = client;
    this.#base = base;
    const gridOf = (): RoomView['round']['settings'] => this.#view.round.settings;
    const sends = (name: string, help: string, command: Command): Verb => {
      return { name, help, run: () => this.#send(command) };
    };
    this.verbs = [
      ...moveVerbs(gridOf, this),
      cellVerb('bomb', 'in a hunt, open 5x5 cells', gridOf, (cell) => this.#bomb(cell)),
      cellVerb('ping', 'point a cell out to the others', gridOf, (cell) => this.#ping(cell)),
      {
        name: 'say',
        argument: 'TEXT',
        help: 'chat',
        run: (text) => this.#send({ type: 'chat', text }),
      },
      {
        name: 'tell',
        argument: 'TEXT',
        help: 'chat with your team',
        run: (text) => this.#send({ type: 'chat', text, team: true }),
      },
      {
        name: 'team',
        argument: 'NUMBER',
        help: 'join a team',
        run: (team) => this.#joinTeam(team),
      },
      {
        name: 'name',
        argument: 'TEXT',
        help: 'change your name',
        run: (name) => this.#send({ type: 'rename', name }),
      },
      sends('ready', 'tell the host that you are ready', { type: 'ready', ready: true }),
      sends('start', 'as the host, start the round', { type: 'start' }),
      sends('sitout', 'sit the next rounds out', { type: 'sitOut', sittingOut: true }),
      sends('sitin', 'play them again', { type: 'sitOut', sittingOut: false }),
      sends('carryon', 'go on after the last life', { type: 'carryOn' }),
      sends('resign', 'give this round up', { type: 'resign' }),
      { name: 'next', help: 'go on to the next round', run: (reply) => this.#next(reply) },
      { name: 'wait', help: 'wait until you can move, or the round ends', run: () => this.#wait() },
    ];
  }

  screen(): Screen {
    const view = this.#view;
    const { replay } = view.round;
    const status = statusOf(view, this.#client.now());
    if (replay !== null) status.push(`Replay: ${new URL(`replay/${replay}`, this.#base).href}`);
    if (this.#client.status.state === 'reconnecting') status.push('Reconnecting...');
    return { board: mainBoardOf(view) ?? boardToCome(view), status };
  }

  takeNews(): string[] {
    const fresh = this.#view.lines.filter(({ id }) => id > this.#lastLine);
    this.#lastLine = fresh.at(-1)?.id ?? this.#lastLine;
    return fresh.map((line) => newsOf(this.#view, line));
  }

  latestNews(count: number): string[] {
    return this.#view.lines.slice(-count).map((line) => newsOf(this.#view, line));
  }

  close(): void {
    this.#client.close();
  }

  reveal(cell: Cell): Promise<Reply> {
    return this.#move({ type: 'reveal', cell }, () => this.#client.reveal(cell));
  }

  chord(cell: Cell): Promise<Reply> {
    return this.#move({ type: 'chord', cell }, () => this.#client.chord(cell));
  }

  mark(cell: Cell, mark: Mark): Promise<Reply> {
    return this.#move({ type: 'mark', cell }, () => this.#client.mark(cell, mark));
  }

  get #view(): RoomView {
    const { view } = this.#client;
    if (!view) throw new Error('The room has not been joined.');
    return view;
  }

  /** A move that is typed into an outage or a pause would get ahead of the rivals', so it waits. */
  #untilPlayable(): Promise<void> {
    return this.#until((view) => {
      const isHeld = view.round.pause !== null || this.#client.status.state !== 'online';
      return !isStarting(view) && !(isHeld && MODES[view.round.settings.mode].competitive);
    });
  }

  async #move(aim: Aim, send: () => Promise<Answer>): Promise<Reply> {
    await this.#untilPlayable();
    const board = mainBoardOf(this.#view);
    const idle = board && idleMoveReply(board, aim);
    return replyOf(await send()) ?? idle;
  }

  async #bomb(cell: Cell): Promise<Reply> {
    await this.#untilPlayable();
    return replyOf(await this.#client.bomb(cell));
  }

  #ping(cell: Cell): Reply {
    this.#client.ping(cell);
    return null;
  }

  #joinTeam(typed: string): Reply | Promise<Reply> {
    const team = teamSchema.safeParse(Number(typed)).data;
    if (team === undefined) return 'Say which team by its number: team 2.';
    return this.#send({ type: 'setTeam', team });
  }

  async #next(reply: string): Promise<Reply> {
    const { seat, room, round } = this.#view;
    const { phase, startedAt, pause, players } = round;
    const wouldDiscard =
      phase === 'running' &&
      startedAt !== null &&
      seat === room.host &&
      (players.length > 1 || (pause?.since ?? this.#client.now()) - startedAt > YOUNG_BOARD_MS);
    if (!wouldDiscard || reply.toLowerCase() === 'yes') return this.#send({ type: 'next' });
    return 'This round is not over, and nobody could come back to it. Type "next yes" to end it.';
  }

  /** A command that starts a round is answered when there is a board to play on. */
  async #send(command: Command): Promise<Reply> {
    const answer = await this.#client.send(command);
    await this.#until((view) => !isStarting(view));
    return replyOf(answer);
  }

  async #wait(): Promise<Reply> {
    const before = this.#view.round;
    const hasJustEnded = ({ round }: RoomView): boolean =>
      round.phase === 'ended' && (before.phase !== 'ended' || round.id !== before.id);
    const wasMatchOn = this.#view.match?.ending === null;
    const isPodiumNew = (): boolean => wasMatchOn && this.#view.match?.ending !== null;
    // A freeze ends by the clock, with no word from the server.
    const isDue = (): boolean =>
      isMyMove(this.#view, this.#client.now()) || hasJustEnded(this.#view) || isPodiumNew();
    while (!isDue() && this.#client.status.state !== 'closed') await delay(50);
    return null;
  }

  /** `signal` reports a lost connection, so here that only ends the wait. */
  async #until(passes: (view: RoomView) => boolean): Promise<void> {
    await this.#client.until(passes).catch(() => null);
  }
}

function boardToCome({ round }: RoomView): VisibleBoard | null {
  if (round.phase === 'running' || round.phase === 'ended') return null;
  return unopenedBoard(round.settings);
}
