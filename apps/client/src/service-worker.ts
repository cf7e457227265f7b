// Keeps the page's files, so that what needs no server also opens without one.
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute, PrecacheFallbackPlugin } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';

/** The pages' types have no service worker's scope, so this is what is used of it. */
declare const self: {
  /** The build puts the list of its files here. */
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const FILES = self.__WB_MANIFEST;
/** A network that is this slow to answer is taken for none. */
const PATIENCE_SECONDS = 4;
/** The cache of the languages that have been used. Servers on sub-paths may share an origin. */
const LOCALES = `locales-${self.registration.scope}`;

/** The language in a script's name, as in `assets/locale-de-1a2b3c4d.js`. Other files have none. */
const localeOf = (url: string): string | undefined =>
  /assets\/locale-(.+)-.{8}\.js$/.exec(url)?.[1];

/** In the middle of a deploy the shell may come from another build. Installing is then tried later. */
async function isOfThisBuild(response: Response): Promise<boolean> {
  if (!response.url.endsWith('/shell')) return true;
  const named = (await response.clone().text()).match(/assets\/[^"]+/g) ?? [];
  return named.length > 0 && named.every((name) => FILES.some(({ url }) => url === name));
}

/** Fetches this build's script for each language that an earlier build was used in. */
async function renewLocales(): Promise<void> {
  const cache = await caches.open(LOCALES);
  const used = (await cache.keys()).map(({ url }) => localeOf(url));
  await cache.addAll(FILES.map(({ url }) => url).filter((url) => used.includes(localeOf(url))));
}

async function dropOldLocales(): Promise<void> {
  const cache = await caches.open(LOCALES);
  for (const request of await cache.keys()) {
    if (!FILES.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
  }
}

addPlugins([
  {
    cacheWillUpdate: async ({ response }) =>
      response.ok && (await isOfThisBuild(response)) ? response : null,
  },
]);
precacheAndRoute(FILES.filter(({ url }) => !localeOf(url)));
registerRoute(({ url }) => localeOf(url.href), new CacheFirst({ cacheName: LOCALES }));

// A page comes from the server whenever that answers, so a deploy never leaves a stale one stuck.
const pages = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      // A proxy answers like this for a server that is down.
      fetchDidSucceed: ({ response }) =>
        response.status < 500 ? Promise.resolve(response) : Promise.reject(new Error('No page.')),
    },
    new PrecacheFallbackPlugin({ fallbackURL: 'shell' }),
  ],
});
registerRoute(new NavigationRoute(pages, { denylist: [/\/(api\/|healthz|readyz|metrics)/] }));

self.addEventListener('install', (event) => event.waitUntil(renewLocales()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldLocales()));
void self.skipWaiting();
clientsClaim();
