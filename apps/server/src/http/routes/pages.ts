import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { findKeyInLink } from '@sappers/protocol';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { builtFile } from '../../built.ts';
import { findChallenge } from '../../challenges/source.ts';
import { findChallenger } from '../../challenges/table.ts';
import { baseUrlOf, type Context } from '../context.ts';
import { Refused } from '../errors.ts';
import { challengeHead, DAILY_HEAD, HOME_HEAD, makeHeadHtml } from '../page-head.ts';
import { REPLAY_HEAD, roomHead, type PageHead } from '../page-head.ts';
import { describeRoom, findRoom } from '../room-summary.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';

/** Vite names these files after their content. */
const UNCHANGING = /[\\/]assets[\\/][^\\/]+$/;

/** The same page, but `home` and `room` name their own scripts, which saves a round trip. */
type PageFile = 'index' | 'home' | 'room';

/**
 * For Fastify's `rewriteUrl`. A link that has been through a chat may have a bracket or a stray `%`
 * stuck to it, which the router would refuse before any route saw it.
 */
export function tidyPageUrl({ url = '/' }: IncomingMessage): string {
  if (/^\/r\//i.test(url)) return `/r/${findKeyInLink(url.replace(/\?.*/, '')) ?? 'unknown'}`;
  return /^\/(replay|daily|c\/[\w-]+|c)\/[\w-]+/.exec(url)?.[0] ?? url;
}

/** Serves the client: one page for every path, which then draws what the path asks for. */
export async function pages(app: ZodApp, { config, store }: Context): Promise<void> {
  await app.register(fastifyStatic, {
    root: fileURLToPath(builtFile('client/')),
    index: false,
    preCompressed: true,
    cacheControl: false,
    allowedPath: (path) => !path.endsWith('.html'),
    setHeaders(response, path) {
      // A file may be sent precompressed, so a shared cache has to keep each encoding apart.
      response.setHeader('vary', 'accept-encoding');
      const forever = 'public, max-age=31536000, immutable';
      response.setHeader('cache-control', UNCHANGING.test(path) ? forever : 'no-cache');
    },
  });

  async function sendPage(
    reply: FastifyReply,
    head: PageHead,
    file: PageFile = 'index',
  ): Promise<FastifyReply> {
    const page = await readFile(builtFile(`client/${file}.html`), 'utf8');
    const headHtml = makeHeadHtml(head, baseUrlOf(reply.request, config));
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
    return reply.send(page.replace('<!--head-->', () => headHtml));
  }

  app.get('/', (_request, reply) => sendPage(reply, HOME_HEAD, 'home'));

  // The service worker keeps `/shell`, and shows it for any address while the server is away.
  for (const path of ['/solo', '/me', '/how-to-play', '/replay', '/shell']) {
    app.get(path, (_request, reply) => sendPage(reply, HOME_HEAD));
  }

  app.get('/replay/:id', (_request, reply) => sendPage(reply, REPLAY_HEAD));

  // Also the big screen, `/r/:id/screen`, whose end `tidyPageUrl` has taken off.
  app.get('/r/:id', { schema: { params: idParams } }, async (request, reply) => {
    reply.header('x-robots-tag', 'noindex');
    // With the store down the page still loads, and waits for it.
    const found = await findRoom(store, request.params.id).catch(() => undefined);
    const room = found && describeRoom(baseUrlOf(request, config), found);
    reply.status(found === null ? 404 : 200);
    return sendPage(reply, room ? roomHead(room) : HOME_HEAD, 'room');
  });

  app.get('/daily/:day?', (_request, reply) => sendPage(reply, DAILY_HEAD));

  async function headOfChallenge(id: string, by?: string): Promise<PageHead | null> {
    const board = await findChallenge(store, id);
    return board && challengeHead(board.settings, await findChallenger(store, id, by));
  }

  const params = idParams.extend({ by: z.string().optional() });
  app.get('/c/:id/:by?', { schema: { params } }, async (request, reply) => {
    reply.header('x-robots-tag', 'noindex');
    const { id, by } = request.params;
    const head = await headOfChallenge(id, by).catch(() => HOME_HEAD);
    return sendPage(reply.status(head ? 200 : 404), head ?? HOME_HEAD);
  });

  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.method === 'GET' && !/^\/(api|assets)\//.test(request.url);
    if (wantsPage) return sendPage(reply.status(404), HOME_HEAD);
    throw new Refused(404, 'not-found', 'There is no such route.');
  });
}
