import { Playback } from '@sappers/formats';
import { expect, test } from 'vitest';
import { smallRace } from '../../../../test/support/replays.ts';
import { Playhead } from './playhead.ts';

const flag = (at, seat, cell) => ({
  type: 'move',
  at,
  seat,
  move: { type: 'mark', cell, mark: 'flag' },
});

/** Ada is seat 1 and Bo seat 2. The clock starts at 3000, and they rest for 100 s near the end. */
function race() {
  const replay = smallRace(flag(4000, 1, 0), flag(5000, 2, 0), flag(6000, 1, 6), {
    type: 'stop',
    at: 106_000,
  });
  return new Playhead(new Playback(replay));
}

test('a replay begins after the countdown, and steps a move at a time', () => {
  const playhead = race();
  playhead.back();
  expect(playhead).toMatchObject({ step: 2, timeMs: 0, nextMove: { seat: 1 } });
  playhead.forward();
  playhead.forward();
  playhead.back();
  expect(playhead).toMatchObject({ step: 3, timeMs: 1000, nextMove: { seat: 2 } });
});

test("with one racer chosen, steps pass over the others' moves", () => {
  const playhead = race();
  playhead.seat = 2;
  playhead.forward();
  expect(playhead).toMatchObject({ step: 4, nextMove: null });
  playhead.forward();
  expect(playhead.atEnd).toBe(true);
});

test('playing follows the speed, skips a long rest, stops at the end and can start again', () => {
  const playhead = race();
  playhead.speed = 2;
  playhead.toggle();
  playhead.pass(1100);
  expect(playhead).toMatchObject({ step: 4, timeMs: 2200, isPlaying: true });
  playhead.pass(1000);
  playhead.pass(100);
  expect(playhead).toMatchObject({ step: 5, timeMs: 102_200 });
  playhead.pass(1000);
  expect(playhead).toMatchObject({ atEnd: true, timeMs: 103_000, isPlaying: false });
  playhead.toggle();
  expect(playhead).toMatchObject({ step: 2, timeMs: 0, isPlaying: true });
});
