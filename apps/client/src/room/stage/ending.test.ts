import { expect, test } from 'vitest';
import { endingOf } from './ending.ts';

const ADA = 1;
const BO = 2;
const CLEO = 3;

/** `result` is an outcome, or whatever else the result holds. Cleo has left the room. */
function ending(mode, viewer, result, ...standings) {
  const view = {
    seat: viewer,
    members: [
      { seat: ADA, name: 'Ada' },
      { seat: BO, name: 'Bo' },
    ],
    former: [{ seat: CLEO, name: 'Cleo' }],
    round: { settings: { mode, width: 10, height: 11, mines: 10 } },
  };
  const usual = { place: 1, status: 'playing', score: 25, timeMs: 12_345 };
  const { mood, title, reason, detail } = endingOf(view, {
    ...(typeof result === 'string' ? { outcome: result } : result),
    timeMs: 67_890,
    standings: standings.map((standing) => ({ ...usual, ...standing })),
  });
  return [`${mood}: ${title}`, reason, `(${detail})`].filter(Boolean).join(' ');
}

const finished = (reason) => ({ outcome: 'finished', reason });

test('a team hears its time, and after a loss how far it got', () => {
  const team = [{ seat: ADA }, { seat: BO }];
  expect(ending('coop', ADA, 'won', ...team)).toBe('won: Board cleared! (1:07.89)');
  expect(ending('coop', ADA, 'lost', ...team)).toBe('lost: Out of lives (1:07.89 · 50% cleared)');
  expect(ending('coop', ADA, 'lost', { seat: ADA, status: 'out' })).toContain('Round given up');
});

test('only the winner is celebrated, and a watcher hears the winner’s time', () => {
  const racers = [
    { seat: BO, status: 'finished' },
    { seat: ADA, place: 2 },
  ];
  expect(ending('race', BO, 'finished', ...racers)).toBe('won: You win! (12.34 s)');
  expect(ending('race', ADA, 'finished', ...racers)).toBe(
    'plain: Bo wins (You: 25 cells · 2nd of 2)',
  );
  expect(ending('race', null, 'finished', ...racers)).toBe('plain: Bo wins (12.34 s)');
});

test('those who share first place are named', () => {
  const level = [{ seat: ADA }, { seat: BO }];
  expect(ending('contest', ADA, 'stopped', ...level)).toBe(
    'plain: A draw The round was ended early. Ada and Bo share first place. (25 points)',
  );
  expect(ending('contest', CLEO, finished('cleared'), ...level, { seat: CLEO, place: 3 })).toMatch(
    /A tie for first .* Ada and Bo share first place/,
  );
});

test('a lone racer who gives up has won nothing', () => {
  expect(ending('race', ADA, 'finished', { seat: ADA, status: 'out' })).toMatch(
    /^plain: Round over/,
  );
});

test.each([
  ['gave-up', 'Cleo gave up.'],
  ['forfeit', 'Cleo missed three turns in a row.'],
  ['majority', 'More than half of the mines were found.'],
  ['time-up', 'Time ran out for the rest.'],
  ['idle', 'Nobody moved for two minutes.'],
])('a round that ended by %s says so, and names a player who has left', (reason, sentence) => {
  const loser = { seat: CLEO, place: 2, status: 'out', gaveUp: true };
  expect(ending('hunt', ADA, finished(reason), { seat: ADA }, loser)).toContain(sentence);
});

test('a reason from a later server is left out', () => {
  expect(ending('race', ADA, finished('new'), { seat: ADA }, { seat: BO, place: 2 })).toBe(
    'won: You win! (25 cells)',
  );
});

test('a void round has no winner, not even for its leader', () => {
  const result = { outcome: 'stopped', reason: 'host', void: true };
  expect(ending('race', ADA, result, { seat: ADA }, { seat: BO, place: 2 })).toBe(
    'plain: Void round The host ended the round. It counts for nobody. ()',
  );
});

test('somebody who gave up is never crowned', () => {
  const quitter = { seat: ADA, status: 'out', gaveUp: true };
  expect(ending('contest', ADA, finished('gave-up'), quitter, { ...quitter, seat: BO })).toMatch(
    /^plain: Round over Everybody gave up/,
  );
});

test('a lone player is told that a paused round sets no best', () => {
  const result = { outcome: 'won', reason: 'cleared', paused: true };
  expect(ending('coop', ADA, result, { seat: ADA })).toContain('sets no best');
});
