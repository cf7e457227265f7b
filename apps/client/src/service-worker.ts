// Keeps the page's files, so that what needs no server also opens without one.
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute, PrecacheFallbackPlugin } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: {
  /** The build puts the list of its files here. */
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

const FILES = self.__WB_MANIFEST;
/** A network that is this slow to answer is taken for none. */
const PATIENCE_SECONDS = 4;

/** In the middle of a deploy the shell may come from another build. Installing is then tried later. */
async function isOfThisBuild(response: Response): Promise<boolean> {
  if (!response.url.endsWith('/shell')) return true;
  const named = (await response.clone().text()).match(/assets\/[^"]+/g) ?? [];
  return named.length > 0 && named.every((name) => FILES.some(({ url }) => url === name));
}

addPlugins([
  {
    cacheWillUpdate: async ({ response }) =>
      response.ok && (await isOfThisBuild(response)) ? response : null,
  },
]);
precacheAndRoute(FILES);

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

void self.skipWaiting();
clientsClaim();
