import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const TOKEN = 'only-the-operator-knows';
export const AS_OPERATOR = { headers: { authorization: `Bearer ${TOKEN}` } };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command with these settings alone, while a server in this process goes on. */
export function operate(args, env, input = '') {
  return new Promise((resolve) => {
    const options = { env, encoding: 'buffer', timeout: 30_000 };
    const child = execFile(process.execPath, ['dist/sappers.js', ...args], options, (_, out, err) =>
      resolve({ status: child.exitCode, bytes: out, stdout: String(out), stderr: String(err) }),
    );
    child.stdin.end(input);
  });
}

/** Runs the built command, and sends it SIGKILL once `hasCome` says that the moment has come. */
export async function killOnce(hasCome, args, env) {
  const options = { env: { HOST: '127.0.0.1', PORT: '0', ...env }, stdio: 'inherit' };
  const child = spawn(process.execPath, ['dist/sappers.js', ...args], options);
  const ended = once(child, 'close');
  try {
    await expect.poll(hasCome).toBe(true);
  } finally {
    child.kill('SIGKILL');
    await ended;
  }
}
