// Vite serves the client from source, in front of a server that restarts when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { createServer } from 'vite';
import { commandBundle } from './products.js';
import { stopWithParent } from './stop-with-parent.js';

const port = Number(process.env.PORT || 3000);
const serverPort = port + 1;
const target = `http://127.0.0.1:${serverPort}`;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  const env = { ...process.env, HOST: '127.0.0.1', PORT: String(serverPort) };
  server = spawn(process.execPath, ['dist/sappers.js', 'serve'], { env, stdio: 'inherit' });
}

const pages = await createServer({
  root: 'apps/client',
  clearScreen: false,
  server: {
    port,
    strictPort: true,
    proxy: { '/api/': { target }, '/socket.io/': { target, ws: true } },
  },
  plugins: [
    {
      name: 'the head that the server would write',
      transformIndexHtml: (page) =>
        page.replace('<!--head-->', '<base href="/" /><title>Sappers</title>'),
    },
  ],
});
await pages.listen();

const bundler = await context({
  ...commandBundle(),
  plugins: [
    {
      name: 'restart',
      setup: (build) => build.onEnd(({ errors }) => (errors.length > 0 ? null : restartServer())),
    },
  ],
});
await bundler.watch();
console.log(`Open http://localhost:${port}/ for pages that reload as you edit.`);

// Vite ends the process on SIGTERM, so this is the one place that sees every way out.
process.on('exit', () => server?.kill());
stopWithParent();
