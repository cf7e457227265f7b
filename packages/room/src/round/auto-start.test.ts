import { expect, test } from 'vitest';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { StagedRoom } from '../../../../test/support/staged-room.ts';

async function phaseAfter(stage, player, ms) {
  stage.advance(ms);
  await stage.boardArrives();
  return player.round.phase;
}

const HUNT = ['**......', '........', '*.....**'];
const quickRoom = (mode) =>
  new StagedRoom({
    mode,
    plan: { public: true, quickPlay: true },
    ...(mode === 'hunt' && { rows: HUNT }),
  });
const playersSeenBy = ({ view }) =>
  view.round.players.map(({ seat }) => {
    const { name, builtIn } = view.members.find((member) => member.seat === seat);
    return builtIn ? 'a bot' : name;
  });

test.each([
  ['race', 'countdown', ['ada', 'a bot', 'a bot']],
  ['contest', 'countdown', ['ada', 'a bot', 'a bot']],
  ['hunt', 'countdown', ['ada', 'a bot']],
  ['coop', 'running', ['ada', 'a bot']],
])('alone in quick play, a %s is on after 5 s, with bots', async (mode, phase, players) => {
  const stage = quickRoom(mode);
  const ada = stage.enter('ada');
  expect(await phaseAfter(stage, ada, 5000)).toBe(phase);
  expect(playersSeenBy(ada)).toEqual(players);
});

test('two who come to quick play together get no bots, and the host cannot hold them up', async () => {
  const stage = quickRoom('race');
  const ada = stage.enter('ada');
  stage.advance(4000);
  const bob = stage.enter('bob');
  ada.send({ type: 'chat', text: 'Wait for me.' });
  expect(await phaseAfter(stage, bob, 1000)).toBe('countdown');
  expect(playersSeenBy(bob)).toEqual(['ada', 'bob']);
});

test('a latecomer to quick play is in the next round, which starts itself, and the bots go', async () => {
  const stage = quickRoom('race');
  const ada = stage.enter('ada');
  await phaseAfter(stage, ada, 5000);
  const bob = stage.enter('bob');
  expect(playersSeenBy(bob)).not.toContain('bob');

  expect(await phaseAfter(stage, bob, 123_000)).toBe('ended');
  expect(await phaseAfter(stage, bob, 8000)).toBe('countdown');
  expect(playersSeenBy(bob)).toEqual(['ada', 'bob']);
  expect(bob.view.members).toHaveLength(2);
});

test('co-op in quick play goes on to its next board, and a bot that is sent away stays away', async () => {
  const stage = quickRoom('coop');
  const ada = stage.enter('ada');
  await phaseAfter(stage, ada, 5000);
  ada.send({ type: 'remove', seat: 2 });
  await phaseAfter(stage, ada, 20_000);
  expect(ada.view.members).toHaveLength(1);

  ada.reveal('D3', ...LAST_SAFE_CELLS);
  expect([ada.round.phase, await phaseAfter(stage, ada, 8000)]).toEqual(['ended', 'running']);
});

test('quick play rests after three rounds in which nobody moved, until somebody comes', async () => {
  const stage = quickRoom('race');
  const ada = stage.enter('ada');
  await phaseAfter(stage, ada, 5000);
  for (let round = 0; round < 5; round++) await phaseAfter(stage, ada, 131_000);
  expect(ada.round).toMatchObject({ id: 3, phase: 'ended' });
  expect(await phaseAfter(stage, stage.enter('bob'), 8000)).toBe('countdown');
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
