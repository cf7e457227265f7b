import type { EnterOptions } from '../room/enter.ts';
import type { Game } from './game.ts';
import { playInteractive } from './interactive.ts';
import { randomBoard, savedBoard } from './local-board.ts';
import { LocalGame } from './local-game.ts';
import { playPlain } from './plain.ts';

export interface PlayOptions extends EnterOptions {
  readonly board: string;
  readonly file?: string;
  /** Undefined if neither `--guess` nor `--no-guess` was given. */
  readonly guess?: boolean;
  readonly plain?: boolean;
}

export async function play(link: string | undefined, options: PlayOptions): Promise<void> {
  const game = await openGame(link, { ...options, patient: process.stdin.isTTY });
  const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  try {
    await (onTerminal && !options.plain ? playInteractive(game) : playPlain(game));
    game.signal?.throwIfAborted();
  } finally {
    game.close?.();
  }
}

async function openGame(link: string | undefined, options: PlayOptions): Promise<Game> {
  const { board, guess, file } = options;
  if (link !== undefined) {
    // A local game starts sooner without the socket library.
    const { enterRoom } = await import('../room/enter.ts');
    const { RoomGame } = await import('./room-game.ts');
    return new RoomGame(await enterRoom(link, options));
  }
  return new LocalGame(file === undefined ? randomBoard(board, guess) : await savedBoard(file));
}
