import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { flag, inPhase, openRoom, reveal } from '../support/table.ts';

test("the example bot finishes a round from Ada's flags", async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const bot = spawn(process.execPath, ['examples/bot.js', room.url], { stdio: 'inherit', env: {} });
  onTestFinished(() => void bot.kill());

  await reveal(ada, 'D3');
  for (const mine of ['A2', 'A4', 'G2', 'G4']) await flag(ada, mine);

  const { round, members } = await inPhase(ada, 'ended');
  expect(round.result.outcome).toBe('won');
  expect(members[1].bot).toBe(true);
});

test('the example test passes', async () => {
  const args = ['--test', '--test-reporter=tap', 'examples/protocol.test.js'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: {} });
  expect(stdout).toMatch(/^# pass 1$/m);
});
