import type { Cell, Grid, Move, Random } from '@sappers/model';
import { distance } from '../distance.ts';
import type { Plan } from './plan.ts';

interface Skill {
  /** The time to see a move from one number. */
  readonly lookMs: number;
  /** By Fitts's law, the time that each doubling of the distance adds to a move of the hand. */
  readonly reachMs: number;
  /** Out of a thousand moves on each basis, how many a rival gets wrong. */
  readonly slips: Readonly<Record<Plan['basis'], number>>;
}

const SKILLS = {
  easy: {
    lookMs: 900,
    reachMs: 220,
    slips: { number: 10, pair: 250, count: 0, cases: 800, 'cases-and-count': 900, guess: 700 },
  },
  medium: {
    lookMs: 400,
    reachMs: 140,
    slips: { number: 3, pair: 50, count: 0, cases: 350, 'cases-and-count': 600, guess: 300 },
  },
  hard: {
    lookMs: 150,
    reachMs: 80,
    slips: { number: 0, pair: 0, count: 0, cases: 0, 'cases-and-count': 0, guess: 0 },
  },
} as const satisfies Record<string, Skill>;

/** How long each kind of reasoning takes, as a multiple of `lookMs`. */
const EFFORT = { number: 1, pair: 3, count: 3, cases: 8, 'cases-and-count': 10, guess: 5 } as const;
/** A far cell must be scrolled to as well. */
const SCROLL_MS_PER_CELL = 10;

export interface Player {
  readonly strength: keyof typeof SKILLS;
  readonly random: Random;
  readonly cursor: Cell;
  /** A teammate makes no slips, since others would pay for them. */
  readonly isRival: boolean;
}

/** A move with a person's timing: the time to find it, then the time to move the cursor. */
export interface Play {
  readonly move: Move;
  readonly lookMs: number;
  readonly travelMs: number;
}

export function playOut(
  plan: Plan,
  grid: Grid,
  { strength, random, cursor, isRival }: Player,
): Play {
  const skill: Skill = SKILLS[strength];
  const slips = isRival && plan.confusable.length > 0 && random(1000) < skill.slips[plan.basis];
  const move = slips ? misread(plan, random) : plan.move;
  const cells = distance(grid, cursor, move.cell);
  const unevenness = 0.6 + random(81) / 100;
  return {
    move,
    lookMs: Math.round(skill.lookMs * EFFORT[plan.basis] * unevenness),
    travelMs: Math.round(skill.reachMs * Math.log2(1 + cells) + SCROLL_MS_PER_CELL * cells),
  };
}

function misread({ move, confusable }: Plan, random: Random): Move {
  const cell = confusable[random(confusable.length)] ?? move.cell;
  return move.type === 'reveal' ? { ...move, cell } : { type: 'reveal', cell };
}
