import { readNote, writeNote } from './history-notes.ts';
import { recall, remember, watchOtherTabs } from './storage.ts';

/** The server's address with any sub-path. Every path here is relative to it, as in `r/abc`. */
export const BASE = new URL('.', document.baseURI).href;

const changes = new EventTarget();

export const isStreaming = (): boolean => recall('streamer') === 'on';

/** In streamer mode a room's address stays out of the address bar and the page. */
export function setStreaming(on: boolean): void {
  remember('streamer', on ? 'on' : 'off');
  applyStreaming();
}

export const isRoomPath = (path: string): boolean => /^r\//i.test(path);

/** Takes a room's address out of the address bar in streamer mode, and puts it back otherwise. */
export function hideRoomAddress(): void {
  if (isRoomPath(currentPath())) replacePath(currentPath(), location.search);
}

function applyStreaming(): void {
  hideRoomAddress();
  changes.dispatchEvent(new Event('streaming'));
}

watchOtherTabs('streamer', applyStreaming);

export function watchStreaming(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('streaming', listener, { signal });
}

export function currentPath(): string {
  return readNote('path') ?? location.pathname.slice(new URL(BASE).pathname.length);
}

export function navigate(path: string): void {
  history.pushState(history.state, '');
  replacePath(path);
  changes.dispatchEvent(new Event('visit'));
}

/** Changes the address of the page that is showing. */
export function replacePath(path: string, query = ''): void {
  const isSecret = isStreaming() && isRoomPath(path);
  writeNote('path', isSecret ? path : null);
  history.replaceState(history.state, '', BASE + (isSecret ? '' : path) + query);
}

/** Calls back on every move to another page, and takes over the links that stay on this site. */
export function watchVisits(listener: () => void): void {
  changes.addEventListener('visit', listener);
  window.addEventListener('popstate', listener);
  document.addEventListener('click', followLink);
}

function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href.startsWith(BASE) || wantsNewTab || event.defaultPrevented) return;
  const path = link.href.slice(BASE.length);
  if (link.target || link.hasAttribute('download') || path.startsWith('api/')) return;
  event.preventDefault();
  navigate(path);
}
