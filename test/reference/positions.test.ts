import { solve } from '@sappers/solver';
import { expect, it } from 'vitest';
import { drawnBoard } from '../support/drawn-board.ts';
import { readJsonLines } from './data.ts';

it.each(readJsonLines('positions.jsonl'))(
  'position %# ($kind) gets its probabilities to within 1e-6',
  ({ mines, rows, p }) => {
    const { probabilities, exact } = solve(drawnBoard(mines, ...rows));
    expect(exact).toBe(true);
    expect(probabilities).toHaveLength(p.length);
    const errors = p.map((expected, cell) => Math.abs(probabilities[cell] - expected));
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  },
);
