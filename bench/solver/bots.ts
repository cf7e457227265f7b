import { Board, PRESETS, type Random } from '@sappers/model';
import { BOT_STRENGTHS, type BotStrength } from '@sappers/protocol';
import { generateNoGuess, planNearby, playOut, think } from '@sappers/solver';
import { flags, rounded } from '../report.ts';
import { seededRandom } from '../sampling.ts';

/** A rival's time on a no-guess Expert board, freezes aside, and the mines that it hits. */
function race(strength: BotStrength, random: Random): { ms: number; hits: number } {
  const { minefield, start } = generateNoGuess(PRESETS.expert, { hard: false, random });
  const board = new Board(minefield, { lives: Infinity });
  const game = { ms: 0, hits: 0 };
  let cursor = start ?? 0;
  board.reveal(cursor);
  while (board.status === 'playing') {
    const question = { board, near: cursor, mayFlag: true, hunt: null };
    const plan = planNearby(board, cursor, true) ?? think(question);
    if (!plan) throw new Error('The bot found no move on an unfinished board.');
    const { move, lookMs, travelMs } = playOut(plan, board, {
      strength,
      random,
      cursor,
      isRival: true,
    });
    if (move.type === 'mark') board.mark(move.cell, move.mark);
    else game.hits += board[move.type === 'chord' ? 'chord' : 'reveal'](move.cell).hit.length;
    game.ms += lookMs + travelMs;
    cursor = move.cell;
  }
  return game;
}

export function measureBots(): void {
  const count = flags.quick ? 10 : 100;
  console.log(`Bots racing on ${count} no-guess Expert boards, on average`);
  console.table(
    BOT_STRENGTHS.map((strength) => {
      const random = seededRandom('bots');
      const games = Array.from({ length: count }, () => race(strength, random));
      const mean = (field: 'ms' | 'hits'): number =>
        games.reduce((sum, game) => sum + game[field], 0) / count;
      return { strength, seconds: rounded(mean('ms') / 1000), 'mines hit': rounded(mean('hits')) };
    }),
  );
}
