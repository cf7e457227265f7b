import { expect, test } from 'vitest';
import { randomReplay, smallRace } from '../../../../test/support/replays.ts';
import { seeded } from '../../../../test/support/seeded.ts';
import { finalRound, Playback, soloSeats, timelineOf } from '../index.ts';

test.each(['coop', 'race', 'contest'])('seeking in %s gives the round as it stood', (mode) => {
  const size = { width: 50, height: 40, mines: 400 };
  const replay = randomReplay(mode, { ...size, mode, seats: [1, 2], lives: null, moves: 2000 });
  const playback = new Playback(replay);
  const random = seeded(mode);
  const jumps = Array.from({ length: 12 }, () => random(playback.lastStep));
  expect(playback.lastStep).toBeGreaterThan(1500);

  for (const step of [...jumps, 0, 1, 700, 701, 700, playback.lastStep]) {
    const expected = finalRound({ ...replay, actions: replay.actions.slice(0, step) }).save();
    const { facts, boards } = playback.seek(step).save();
    expect(facts).toEqual(expected.facts);
    expect(boards.map(({ cells }) => cells.join())).toEqual(
      expected.boards.map(({ cells }) => cells.join()),
    );
  }
});

const reveal = (at, seat, cell) => ({ type: 'move', at, seat, move: { type: 'reveal', cell } });
const race = smallRace(
  reveal(4000, 1, 1),
  reveal(5000, 2, 1),
  reveal(6000, 2, 2),
  reveal(7000, 1, 0),
  { type: 'stop', at: 9000 },
);

test('the clock starts when the countdown ends', () => {
  const playback = new Playback(race);
  expect(playback.durationMs).toBe(6000);
  expect([0, 999, 1000, 5999, 6000].map((ms) => playback.stepAt(ms))).toEqual([2, 2, 3, 6, 7]);
});

test('the timeline of a race has its overtaking, its mines and each score over time', () => {
  const { moments, scores } = timelineOf(race);
  expect(moments).toEqual([
    { type: 'lead', step: 5, seat: 2 },
    { type: 'hit', step: 6, seat: 1 },
  ]);
  expect(scores.get(2)).toEqual([
    { timeMs: 0, score: 4 },
    { timeMs: 2000, score: 5 },
    { timeMs: 3000, score: 6 },
  ]);
});

test("in a race of teams, the lead and the scores are the teams', and so is a shared board", () => {
  const replay = smallRace(reveal(4000, 3, 1), reveal(5000, 1, 1), reveal(6000, 2, 2));
  replay.actions[0] = { type: 'begin', at: 0, seats: [1, 2, 3], teams: [1, 1, 2] };
  const { moments, teamScores } = timelineOf(replay);
  expect(moments).toEqual([{ type: 'lead', step: 5, seat: 2, team: 1 }]);
  expect(teamScores.get(1).map(({ score }) => score)).toEqual([4, 5, 6]);
  expect(soloSeats(replay)).toEqual([3]);
});
