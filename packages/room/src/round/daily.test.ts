import { dayOf } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { manualClock } from '../../../../test/support/clock.ts';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { StagedRoom } from '../../../../test/support/staged-room.ts';

const day = dayOf(manualClock().date());
const dailyOfAda = () =>
  new StagedRoom({ plan: { origin: { kind: 'daily', day }, locked: true, onlyFor: 'ada' } });

test("nobody can join or watch Ada's daily: before her, unlocked, or after its end", () => {
  const stage = dailyOfAda();
  const byeFor = (key) => stage.enter('bob', { key }).bye?.code;
  const byes = () => [byeFor(stage.keys.play), byeFor(stage.keys.watch)];
  expect(byes()).toEqual(['daily-private', 'daily-private']);

  const ada = stage.enter('ada');
  ada.send({ type: 'setRoom', locked: false, public: true });
  ada.reveal('D3');
  expect([...byes(), stage.store.room.listed]).toEqual(['daily-private', 'daily-private', false]);
  ada.send({ type: 'resign' });
  expect(byes()).toEqual(['daily-private', 'daily-private']);
});

test("after Another board friends can come, and the chat names none of the day's mines", () => {
  const stage = dailyOfAda();
  const ada = stage.enter('ada');
  ada.reveal('D3', 'A2', ...LAST_SAFE_CELLS);
  ada.send({ type: 'next' });
  const { view } = stage.enter('bob');
  expect(view.lines.find(({ kind }) => kind === 'hit').text).toBe('');
});

test('Ada leaves her daily and comes back to her own result', () => {
  const stage = dailyOfAda();
  const ada = stage.enter('ada');
  ada.reveal('D3', ...LAST_SAFE_CELLS);
  ada.send({ type: 'leave' });
  const { view } = stage.enter('ada');
  expect(view.round.result.standings).toMatchObject([{ seat: view.seat, reveals: 7 }]);
});

test.each([
  [1, day],
  [13, null],
])('a daily that is cleared %i hours after noon counts for the day %s', (hours, counted) => {
  const stage = dailyOfAda();
  const ada = stage.enter('ada');
  ada.reveal('D3');
  stage.advance(hours * 3_600_000);
  ada.reveal(...LAST_SAFE_CELLS);
  expect(stage.store.recordsOf('ada')).toMatchObject([{ day: counted, record: { won: true } }]);
});
