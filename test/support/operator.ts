import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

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
