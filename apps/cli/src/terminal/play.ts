import { enterRoom, type Visitor } from './enter-room.ts';
import { Failure } from './failure.ts';
import type { Game } from './game.ts';
import { playInteractive } from './interactive.ts';
import { randomBoard, savedBoard } from './local-board.ts';
import { LocalGame } from './local-game.ts';
import { playPlain } from './plain.ts';
import { RoomGame } from './room-game.ts';

export interface PlayOptions extends Visitor {
  readonly board?: string;
  readonly file?: string;
  readonly guessing?: boolean;
  readonly plain?: boolean;
}

export async function play(link: string | undefined, options: PlayOptions): Promise<void> {
  const game = await openGame(link, options);
  const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  try {
    await (onTerminal && !options.plain ? playInteractive(game) : playPlain(game));
    game.signal?.throwIfAborted();
  } finally {
    game.close?.();
  }
}

async function openGame(link: string | undefined, options: PlayOptions): Promise<Game> {
  const { board, file, guessing = false } = options;
  if (link === undefined) {
    return new LocalGame(
      file === undefined ? randomBoard(board ?? 'ten', guessing) : await savedBoard(file),
    );
  }
  if (board !== undefined || file !== undefined || guessing) {
    throw new Failure(
      '--board, --guessing and --file are for a local game. In a room, the host chooses.',
    );
  }
  const { client, base, signal } = await enterRoom(link, options);
  return new RoomGame(client, base, signal);
}
