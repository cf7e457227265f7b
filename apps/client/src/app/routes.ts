import { findKeyInLink } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { site } from '../strings/site.ts';
import { message, reloadButton } from '../ui/message.ts';
import { sitePage } from './site-page.ts';

interface Route {
  readonly path: RegExp;
  /** Fetches the page's code. */
  readonly load: () => Promise<unknown>;
  readonly render: (parameter?: string) => TemplateResult;
}

const ROUTES: readonly Route[] = [
  {
    path: /^$/,
    load: () => import('../home/home-page.ts'),
    render: () => sitePage(html`<sappers-home-page></sappers-home-page>`),
  },
  {
    path: /^(r\/[^/]+)\/screen$/i,
    load: () => import('../screen/screen-page.ts'),
    render: (link = '') =>
      html`<sappers-screen-page .code=${findKeyInLink(link) ?? ''}></sappers-screen-page>`,
  },
  {
    path: /^(r\/.+)$/i,
    load: () => import('../room/room-page.ts'),
    render: (link = '') =>
      html`<sappers-room-page .code=${findKeyInLink(link) ?? ''}></sappers-room-page>`,
  },
  {
    path: /^c\/([\w-]+(?:\/[\w-]+)?)/,
    load: () => import('../challenge/challenge-page.ts'),
    render: (link = '') =>
      sitePage(html`<sappers-challenge-page .link=${link}></sappers-challenge-page>`),
  },
  {
    path: /^daily(?:$|\/([\w-]+))/,
    load: () => import('../daily/daily-page.ts'),
    render: (day) => sitePage(html`<sappers-daily-page .day=${day}></sappers-daily-page>`),
  },
  {
    path: /^solo$/,
    load: () => import('../solo/solo-page.ts'),
    render: () => html`<sappers-solo-page></sappers-solo-page>`,
  },
  {
    path: /^me$/,
    load: () => import('../identity/me-page.ts'),
    render: () => sitePage(html`<sappers-me-page></sappers-me-page>`),
  },
  {
    path: /^how-to-play$/,
    load: () => import('../tutorial/tutorial-page.ts'),
    render: () => sitePage(html`<sappers-tutorial-page></sappers-tutorial-page>`),
  },
  {
    path: /^replay(?:$|\/([\w-]+))/,
    load: () => import('../replay/replay-page.ts'),
    render: (id) =>
      sitePage(html`<sappers-replay-page .replayId=${id ?? null}></sappers-replay-page>`),
  },
];

/** Fetches a page's code. It is drawn by a function, since the language may change. */
export async function pageAt(path: string): Promise<() => TemplateResult> {
  for (const route of ROUTES) {
    const match = route.path.exec(path.replace(/\/$/, ''));
    if (!match) continue;
    try {
      await route.load();
    } catch {
      return () => sitePage(message({ ...site.pageMissing, actions: reloadButton(site.reload) }));
    }
    return () => route.render(match[1]);
  }
  return notFound;
}

function notFound(): TemplateResult {
  const home = html`<a class="button primary" href=".">${site.startGame}</a>`;
  return sitePage(message({ ...site.notFound, actions: home }));
}
