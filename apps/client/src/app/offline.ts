// Sets the service worker going, and finds out from it when this page has been outdated by a deploy.
import { namesStartingWith, WAITING } from '../solo/device-storage.ts';
import { site } from '../strings/site.ts';
import { toast } from '../ui/toast.ts';
import { BASE } from './router.ts';

let isPrepared = false;
let hasNewerBuild = false;

export const isOutdated = (): boolean => hasNewerBuild;

/**
 * Sends the Solo rounds that wait, and has the browser keep the site's files. If any of this
 * fails, the page only has to do without it until the next visit.
 */
export function prepareForOffline(): void {
  if (isPrepared) return;
  isPrepared = true;
  if (namesStartingWith(WAITING).length > 0)
    import('../solo/uploads.ts').then((part) => part.sendWaitingRounds()).catch(ignore);
  // On plain HTTP there are no service workers.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(ignore);
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener('controllerchange', () => void compareBuilds().catch(ignore));
  await serviceWorker.register(`${BASE}service-worker.js`);
  const registration = await serviceWorker.ready;
  // An installed app may stay open for weeks, and never load a page.
  const update = (): void => void (document.hidden || registration.update().catch(ignore));
  document.addEventListener('visibilitychange', update);
  window.addEventListener('online', update);

  // On a first visit the language was fetched before the worker was there to keep it.
  const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
  const urlsToCache = fetched.filter((url) => url.includes('/assets/locale-'));
  registration.active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
}

/** The main script's name changes with any other script's. */
async function compareBuilds(): Promise<void> {
  const mainScript = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const shell = await fetch(`${BASE}shell`);
  hasNewerBuild = shell.ok && !(await shell.text()).includes(mainScript);
  if (hasNewerBuild) toast(site.updated);
}

const ignore = (): undefined => undefined;
