import { expect, test } from 'vitest';
import { FLAG, HIDDEN, Minefield, opponentsBeaten, parseCellName, Round } from '../index.ts';
import { removalOf, teamsOf, withdrawalOf } from '../index.ts';

const ROWS = [
  '.......', //
  '*.....*',
  '.......',
  '*.....*',
  '.......',
];
const OPENING = 25;
const [ADA, BOB, CY, DEE] = [1, 2, 3, 4];

/** Ada and Cy against Bob and Dee. The clock started at 3,000. */
function roundOf(settings) {
  const rules = { noGuess: false, hard: false, lives: 3, hints: false, openBoards: false };
  const round = new Round({ width: 7, height: 5, mines: 4, ...rules, ...settings });
  round.lay({ minefield: Minefield.fromRows(ROWS), start: 17 });
  round.apply({ type: 'begin', at: 0, seats: [DEE, CY, BOB, ADA], teams: [2, 1, 2, 1] });
  round.apply({ type: 'deadline', at: 3000 });
  return round;
}

const cellOf = (name) => parseCellName({ width: 7, height: 5 }, name);
const move = (round, seat, move, at = 4000) => round.apply({ type: 'move', at, seat, move });
const reveal = (round, seat, names, at) =>
  names.map((name) => move(round, seat, { type: 'reveal', cell: cellOf(name) }, at)).at(-1);
const flag = (round, seat, name) =>
  move(round, seat, { type: 'mark', cell: cellOf(name), mark: 'flag' });
const faceFor = (round, seat, name) => round.boardsSeenBy(seat)[0].cells[cellOf(name)];
const placesOf = ({ result }) => result.standings.map(({ seat, place }) => [seat, place]).sort();

test('a team clears one board, a mine freezes only who hit it, and all of them finish', () => {
  const round = roundOf({ mode: 'race' });
  reveal(round, ADA, ['A1', 'A3', 'A2']);
  expect(reveal(round, ADA, ['A5'])).toBe('frozen');
  expect(teamsOf(round).map(({ score }) => score)).toEqual([OPENING + 2, OPENING]);

  reveal(round, CY, ['A5', 'G1', 'G3', 'G5'], 5000);
  reveal(round, BOB, ['A1'], 6000);
  round.apply({ type: 'deadline', at: round.deadline });

  expect(round.boards).toHaveLength(2);
  expect(round.result.teams).toMatchObject([
    { team: 1, place: 1, status: 'finished', score: OPENING + 6, timeMs: 2000 },
    { team: 2, place: 2, status: 'playing', score: OPENING + 1 },
  ]);
  const gains = round.result.standings.map((standing) => opponentsBeaten(round.result, standing));
  expect(gains).toEqual([2, 2, 0, 0]);
});

test("in sudden death a team plays on without its fallen, who share the team's place", () => {
  const round = roundOf({ mode: 'race', suddenDeath: true });
  reveal(round, ADA, ['A2']);
  reveal(round, CY, ['A1', 'A3', 'A5', 'G1', 'G3', 'G5']);
  round.apply({ type: 'deadline', at: round.deadline });
  expect(placesOf(round).map(([, place]) => place)).toEqual([1, 2, 1, 2]);
});

test("a contest goes to the team with the greater sum, though the best player is the other's", () => {
  const round = roundOf({ mode: 'contest' });
  reveal(round, BOB, ['A1', 'A3', 'A5']);
  reveal(round, DEE, ['A2']);
  reveal(round, ADA, ['G1']);
  reveal(round, CY, ['G3', 'G5']);
  expect(round.result.teams).toMatchObject([
    { team: 1, score: 3 },
    { team: 2, score: 3 - round.state.penalty },
  ]);
});

test.each(['race', 'contest'])(
  'in a %s, flags are shared within a team, keep their owner through a save, and go with a removal',
  (mode) => {
    const before = roundOf({ mode });
    flag(before, CY, 'A2');
    flag(before, ADA, 'G2');
    const round = Round.restore(before.save());
    expect([ADA, BOB].map((seat) => faceFor(round, seat, 'A2'))).toEqual([FLAG, HIDDEN]);
    expect(round.boardsSeenBy(ADA)[0].owners[cellOf('A2')]).toBe(CY);

    expect(round.apply({ type: 'clearFlags', at: 5000, seat: CY })).toBe('not-in-this-mode');
    round.apply({ type: 'resign', at: 5000, seat: CY, removed: true });
    expect(['A2', 'G2'].map((name) => faceFor(round, ADA, name))).toEqual([HIDDEN, FLAG]);
  },
);

test("whoever gives up is last though their team wins, and isn't beaten by a teammate", () => {
  const round = roundOf({ mode: 'contest' });
  round.apply({ type: 'resign', at: 3500, seat: ADA });
  reveal(round, CY, ['A1', 'A3', 'A5', 'G1', 'G3', 'G5']);
  expect(placesOf(round).map(([, place]) => place)).toEqual([3, 2, 1, 2]);
  expect(opponentsBeaten(round.result, round.result.standings[0])).toBe(2);
});

test('against absent rivals, only the last of a team to give up voids the round', () => {
  const round = roundOf({ mode: 'race' });
  const giveUp = (seat) => withdrawalOf(round, seat, 4000, (other) => other % 2 === 1);
  round.apply(giveUp(ADA));
  expect(round.phase).toBe('running');
  expect(giveUp(CY)).toMatchObject({ type: 'stop', reason: 'absent-rival' });
});

test('a host voids the round by removing a player of the leading team, or its last one', () => {
  const round = roundOf({ mode: 'race' });
  reveal(round, BOB, ['A1']);
  expect(removalOf(round, BOB, 5000, ADA).type).toBe('stop');
  reveal(round, CY, ['A1', 'A3']);
  round.apply(removalOf(round, BOB, 5000, ADA));
  expect(round.phase).toBe('running');
  expect(removalOf(round, DEE, 5000, ADA).type).toBe('stop');
});
