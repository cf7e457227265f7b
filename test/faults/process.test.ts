// The built command, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clicksOf, FACE_SYMBOLS, MARK_FACES } from '@sappers/model';
import { createRoom } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/operator.ts';
import { seeded } from '../support/seeded.ts';
import { caughtUp, enter, OK, rowsOf } from '../support/table.ts';

function serve(env) {
  const child = spawn(process.execPath, ['dist/sappers.js', 'serve'], {
    env: { HOST: '127.0.0.1', PORT: '0', MAX_COMMAND_BURST: '5000', ...env },
  });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (data) => (output.stderr += data));
  const url = new Promise((resolve) => {
    child.stdout.on('data', (data) => {
      output.stdout += data;
      const [, address] = /running at (\S+)/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
  });
  return { child, url, output, status: ended.then(([status]) => status) };
}

test.each(['SIGKILL', 'SIGTERM'])(
  'after %s in mid-round the clients come back by themselves, and no move is lost or doubled',
  async (signal) => {
    const DATA_DIR = scratchFolder();
    let server = serve({ DATA_DIR });
    const url = await server.url;
    const room = await createRoom(url, { width: 40, height: 40, mines: 1400, noGuess: false });
    const clients = [await enter(room.url), await enter(room.url), await enter(room.url)];
    await clients[0].reveal(1599);
    const random = seeded(signal);
    const expected = clients.map(() => Array(40).fill('?'));
    const MARKS_EACH = 450;

    // Each player marks their own row, ten marks in flight at a time.
    let answered = 0;
    const playing = clients.map(async (client, row) => {
      for (let burst = 0; burst < MARKS_EACH / 10; burst++) {
        const marks = Array.from({ length: 10 }, () => {
          const [column, mark] = [random(40), ['flag', 'question', 'none'][random(3)]];
          expected[row][column] = FACE_SYMBOLS[MARK_FACES[mark]];
          return client.mark(row * 40 + column, mark);
        });
        expect(await Promise.all(marks)).toEqual(Array(10).fill(OK));
        answered += 10;
      }
    });
    for (const threshold of [150, 900]) {
      await expect.poll(() => answered).toBeGreaterThan(threshold);
      server.child.kill(signal);
      const status = await server.status;
      if (process.platform !== 'win32') expect(status).toBe(signal === 'SIGTERM' ? 0 : null);
      server = serve({ DATA_DIR, PORT: new URL(url).port });
      await server.url;
    }
    await Promise.all(playing);

    await caughtUp(...clients);
    for (const client of clients)
      expect(rowsOf(client).slice(0, 3)).toEqual(expected.map((row) => row.join('')));
    await clients[0].send({ type: 'stop' });
    const { standings } = clients[0].view.round.result;
    expect(standings.map(clicksOf)).toEqual([MARKS_EACH + 1, MARKS_EACH, MARKS_EACH]);
  },
);

async function failedStart(env) {
  const { status, output } = serve(env);
  expect(await status).toBe(1);
  return output.stdout + output.stderr;
}

test('a taken port stops the start with one line that says so', async () => {
  const { port } = new URL(await serve({ DATA_DIR: scratchFolder() }).url);
  const said = await failedStart({ DATA_DIR: scratchFolder(), PORT: port });
  expect(said).toBe(`error: Port ${port} is already in use. Set PORT to another.\n`);
});

test('a DATA_DIR that cannot be written stops the start with one line that says so', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(await failedStart({ DATA_DIR: join(file, 'data') })).toMatch(/^error: DATA_DIR .+\n$/);
});

test('a wrong setting stops the start with one line that names it', async () => {
  expect(await failedStart({ PORT: 'eighty' })).toMatch(/^error: PORT must be .+\n$/);
});
