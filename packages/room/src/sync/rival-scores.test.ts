import { expect, test } from 'vitest';
import { startEvening } from '../../../../test/support/evening.ts';

test('in a crowded race, rivals hear a score late, and its player and watchers at once', async () => {
  const names = Array.from({ length: 17 }, (_, nth) => `p${nth}`);
  const { stage, players } = await startEvening(names);
  const [ada, bob] = players;
  const watcher = stage.enter('watcher', { key: stage.keys.watch });
  const gainSeenBy = ({ round }) => round.players[0].score - round.state.opening;

  ada.reveal('A1', 'A3');
  expect([ada, watcher, bob].map(gainSeenBy)).toEqual([2, 2, 0]);
  await expect.poll(() => (stage.flush(), gainSeenBy(bob))).toBe(2);

  ada.reveal('A2');
  expect(bob.round.players[0].hits).toBe(1);
});
