import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';

const COMMAND = 'dist/sappers.js';
/** The machine's settings stay out. Some, like NODE_EXTRA_CA_CERTS, also slow every start. */
const env = {};

/** Runs the built command to its end. */
export function runSappers(args, input = '') {
  const options = { input, env, encoding: 'utf8', timeout: 30_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

/** The rows of the last board that was printed, without labels or spaces. */
export function lastBoard(output) {
  const lines = output.split('\n');
  const top = lines.findLastIndex((line) => /^\d+x\d+\/\d+$/.test(line));
  const height = Number(/x(\d+)/.exec(lines[top])[1]);
  return lines
    .slice(top + 2, top + 2 + height)
    .map((row) => row.trim().split(/ +/).slice(1).join(''));
}

/** Starts `sappers play` on pipes. `type` resolves with the screen that answers the line. */
export async function startTerminalPlayer(...args) {
  const child = spawn(process.execPath, [COMMAND, 'play', ...args], { env });
  onTestFinished(() => void child.kill());
  const closed = once(child, 'close');
  let unread = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (unread += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));

  const nextScreen = async () => {
    await expect.poll(() => unread + stderr).toMatch(/\n\n$/);
    player.screen = unread;
    unread = '';
    return player.screen;
  };
  const player = {
    screen: '',
    type(line) {
      child.stdin.write(`${line}\n`);
      return nextScreen();
    },
    exited: async () => ({ status: (await closed)[0], stderr }),
    endInput() {
      child.stdin.end();
      return player.exited();
    },
  };
  await nextScreen();
  return player;
}
