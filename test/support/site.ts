import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const HASH_IN_NAME = /(?<=-)[\w-]{8}(?=\.(js|css)\b)/g;
const REVISION = /\b[\da-f]{32}\b/g;
const TEXT = /html|javascript/;
const reversed = (text) => [...text].reverse().join('');

/**
 * An HTTP proxy to a server on loopback, until the test ends. It stands in for a second build:
 * after `deploy`, every script and style sheet has another name, and the old names are gone.
 */
export async function openSite(server) {
  let isDeployed = false;
  const renamed = (text) => (isDeployed ? text.replace(HASH_IN_NAME, reversed) : text);

  async function pass(request, response) {
    site.asked.push(request.url);
    const { method } = request;
    const { authorization = '', 'content-type': type = 'text/plain' } = request.headers;
    const answer = await fetch(new URL(renamed(request.url), server.url), {
      method,
      headers: { authorization, 'content-type': type, 'x-forwarded-host': request.headers.host },
      body: method === 'POST' ? await buffer(request) : null,
    });
    const headers = new Map(answer.headers);
    for (const name of ['content-encoding', 'content-length', 'etag']) headers.delete(name);
    let body = Buffer.from(await answer.arrayBuffer());
    if (isDeployed && TEXT.test(headers.get('content-type')))
      body = renamed(String(body)).replace(REVISION, reversed);
    response.writeHead(answer.status, Object.fromEntries(headers)).end(body);
  }

  const listener = createServer((request, response) => {
    if (site.isCut) response.destroy();
    else pass(request, response).catch(() => response.writeHead(502).end());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close().closeAllConnections());

  const site = {
    url: `http://127.0.0.1:${listener.address().port}/`,
    /** The path of each request so far. */
    asked: [],
    /** While this is set, nothing is answered. */
    isCut: false,
    deploy: () => void (isDeployed = true),
  };
  return site;
}
