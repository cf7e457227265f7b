import { expect, test } from 'vitest';
import { StagedRoom } from '../../../../test/support/staged-room.ts';

async function phaseAfter(stage, player, ms) {
  stage.advance(ms);
  await stage.boardArrives();
  return player.round.phase;
}

test('quick play into a lobby whose host is idle leads to a round in 20 s', async () => {
  const stage = new StagedRoom({ mode: 'race', plan: { public: true, quickPlay: true } });
  const ada = stage.enter('ada');
  expect(await phaseAfter(stage, ada, 60_000)).toBe('lobby');

  const bob = stage.enter('bob');
  expect(bob.view.lobby.startsAt).toBe(stage.clock.now() + 20_000);
  expect(await phaseAfter(stage, bob, 20_000)).toBe('countdown');
  expect(bob.view.lobby.startsAt).toBeNull();
});

test("in a host's own public room, it takes ready guests and a host who does nothing", async () => {
  const stage = new StagedRoom({ mode: 'race', plan: { public: true } });
  const [ada, bob] = [stage.enter('ada'), stage.enter('bob')];
  expect(await phaseAfter(stage, bob, 60_000)).toBe('lobby');
  bob.send({ type: 'ready', ready: true });
  stage.advance(15_000);
  ada.send({ type: 'chat', text: 'One more is coming.' });
  expect(await phaseAfter(stage, bob, 15_000)).toBe('lobby');
  expect(await phaseAfter(stage, bob, 5000)).toBe('countdown');
});

test('a private room waits for its host', async () => {
  const stage = new StagedRoom({ mode: 'race' });
  const [, bob] = [stage.enter('ada'), stage.enter('bob')];
  bob.send({ type: 'ready', ready: true });
  expect(await phaseAfter(stage, bob, 600_000)).toBe('lobby');
});
