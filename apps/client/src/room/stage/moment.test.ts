import { expect, test } from 'vitest';
import { countOf, momentOf, untilNextSecond } from './moment.ts';

/** Ada, who has 4 s of a freeze left when the race is paused. */
function pausedRace(until, phase = 'running') {
  const round = {
    phase,
    settings: { mode: 'race', width: 9, height: 9, mines: 10 },
    state: { mode: 'race', closesAt: 30_000 },
    startedAt: 1000,
    pause: { since: 10_000, until },
    players: [{ seat: 1, status: 'playing', score: 0, frozenUntil: 14_000 }],
  };
  return { seat: 1, round };
}

test('a freeze and a race’s last seconds stand still, however long the pause', () => {
  const moment = momentOf(pausedRace(null), 130_000);
  expect(moment).toMatchObject({ frozenFor: 4, hold: { kind: 'waiting' } });
  expect(moment.panel.reading.value).toBe('0:20');
  expect([countOf(moment), untilNextSecond(moment)]).toEqual([null, null]);
});

test('the end of a pause is counted down, and only the server ends the count', () => {
  const at = (time) => momentOf(pausedRace(133_000), time);
  expect([130_000, 131_500, 132_900, 134_000].map((time) => countOf(at(time)))).toEqual([
    3, 2, 1, 1,
  ]);
  expect(untilNextSecond(at(131_500))).toBe(501);
});

test('a paused countdown shows no figure', () => {
  expect(countOf(momentOf(pausedRace(null, 'countdown'), 130_000))).toBeNull();
});
