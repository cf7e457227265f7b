// A program on the published API. It is type-checked and run against each kind of install.
import { Board, FLAG, makeBoardText, PRESETS, type Random } from 'sappers/model';
import { commandSchema, type Command, type RoomView } from 'sappers/protocol';
import { createRoom, joinRoom, mainBoardOf, type Answer } from 'sappers/sdk';
import { buildApp } from 'sappers/server';
import { generateNoGuess, solve } from 'sappers/solver';

const random: Random = (bound) => Math.floor(Math.random() * bound);
const { minefield, start } = generateNoGuess(PRESETS.beginner, { hard: false, random });
const board = new Board(minefield);
board.reveal(start ?? 0);
console.log(`provable: ${solve(board).proofs.length > 0}`, makeBoardText(board).split('\n')[0]);

const app = await buildApp({ DATA_DIR: 'embedded', LOG_LEVEL: 'error' });
const url = await app.listen({ host: '127.0.0.1', port: 0 });
const client = joinRoom((await createRoom(url, { mode: 'coop' })).url);
const view: RoomView = await client.until(({ round }) => round.phase === 'running');
const command: Command = commandSchema.parse({ type: 'mark', cell: 0, mark: 'flag' });
const answer: Answer = await client.send(command);
console.log(`flagged: ${answer.ok && mainBoardOf(view)?.cells[0] === FLAG}`);
client.close();
await app.close();

export function misuse(): void {
  // @ts-expect-error The types are real, not `any`: there is no such mode.
  void createRoom(url, { mode: 'solitaire' });
  // @ts-expect-error A cell is a number.
  board.reveal('C7');
}
