// Playwright drives neither Debian's WebKit nor its Firefox. Both speak WebDriver, which is plain HTTP.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { answersOk, freePort, Program } from '../cluster/rig/programs.ts';

const PATIENCE_MS = 45_000;

export const ENGINES = {
  WebKit: {
    driver: 'WebKitWebDriver',
    // The virtual screen has no graphics card.
    env: { WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
    capabilities: {},
  },
  Firefox: {
    driver: process.env.GECKODRIVER ?? 'geckodriver',
    env: {},
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
};

/** Starts a browser with a profile of its own, until the test ends. Gives a way to send it commands. */
export async function openSession({ driver, env, capabilities }) {
  const home = mkdtempSync(join(tmpdir(), 'sappers-browser-'));
  const port = await freePort();
  const program = new Program(driver, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, ...env, HOME: home },
  });
  onTestFinished(async () => {
    await program.end('SIGTERM');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const base = `http://127.0.0.1:${port}`;
  await program.until(`${driver} listens`, () => answersOk(`${base}/status`));

  const request = async (method, path, body) => {
    const headers = { 'content-type': 'application/json' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const sent = JSON.stringify(body);
    const response = await fetch(base + path, { method, headers, signal, body: sent }).catch(
      (cause) => {
        throw new Error(`No answer to ${method} ${path} ${sent}\n${program.output}`, { cause });
      },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await request('POST', '/session', {
    capabilities: { alwaysMatch: capabilities },
  });
  onTestFinished(() => request('DELETE', `/session/${sessionId}`));
  return (method, path, body) => request(method, `/session/${sessionId}/${path}`, body);
}
