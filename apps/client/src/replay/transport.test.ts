import { Playback } from '@sappers/formats';
import { expect, test } from 'vitest';
import { smallRace } from '../../../../test/support/replays.ts';
import { Transport } from './transport.ts';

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
  return new Transport(new Playback(replay));
}

test('a replay begins after the countdown, and steps a move at a time', () => {
  const transport = race();
  transport.back();
  expect(transport).toMatchObject({ step: 2, timeMs: 0, nextMove: { seat: 1 } });
  transport.forward();
  transport.forward();
  transport.back();
  expect(transport).toMatchObject({ step: 3, timeMs: 1000, nextMove: { seat: 2 } });
});

test("with one racer chosen, steps pass over the others' moves", () => {
  const transport = race();
  transport.seat = 2;
  transport.forward();
  expect(transport).toMatchObject({ step: 4, nextMove: null });
  transport.forward();
  expect(transport.atEnd).toBe(true);
});

test('playing follows the speed, skips a long rest, stops at the end and can start again', () => {
  const transport = race();
  transport.speed = 2;
  transport.toggle();
  transport.pass(1100);
  expect(transport).toMatchObject({ step: 4, timeMs: 2200, isPlaying: true });
  transport.pass(1000);
  transport.pass(100);
  expect(transport).toMatchObject({ step: 5, timeMs: 102_200 });
  transport.pass(1000);
  expect(transport).toMatchObject({ atEnd: true, timeMs: 103_000, isPlaying: false });
  transport.toggle();
  expect(transport).toMatchObject({ step: 2, timeMs: 0, isPlaying: true });
});
