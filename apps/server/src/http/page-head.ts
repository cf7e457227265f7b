import { presetOf, type Settings } from '@sappers/model';
import type { Challenge, RoomSummary } from '@sappers/protocol';

/** What a page says of itself before any script runs, which is all that a link's preview reads. */
export interface PageHead {
  readonly title: string;
  readonly description: string;
}

export const HOME_HEAD: PageHead = {
  title: 'Sappers: Minesweeper with friends',
  description:
    'Send a link, then clear a board together or race. No account, and no forced guesses.',
};

export const REPLAY_HEAD: PageHead = {
  title: 'A replay on Sappers',
  description: 'Watch a round of Minesweeper move by move, then play the same board.',
};

export function roomHead({ title, role, settings }: RoomSummary): PageHead {
  const verb = role === 'play' ? 'Join' : 'Watch';
  const board = `${settings.width}×${settings.height} with ${settings.mines} mines`;
  return {
    title: title ? `${title} · Sappers` : `${verb} my Minesweeper room · Sappers`,
    description: `${verb} a game of Minesweeper on ${board}. No account needed.`,
  };
}

export const DAILY_HEAD: PageHead = {
  title: 'The daily board on Sappers',
  description: 'One board of Minesweeper for everybody, and one try a day. It never needs a guess.',
};

export function challengeHead(settings: Settings, challenger: Challenge['challenger']): PageHead {
  const size = `${settings.width}×${settings.height} with ${settings.mines} mines`;
  const board = presetOf(settings)?.replace(/^./, (first) => first.toUpperCase()) ?? size;
  const description = `Minesweeper on ${size}. The same board, one try each. No account needed.`;
  if (!challenger) return { title: `A Minesweeper challenge on ${board} · Sappers`, description };
  const { name, cleared, timeMs, paused } = challenger;
  if (cleared && paused) return { title: `${name} cleared ${board}. Can you?`, description };
  const title = cleared
    ? `${name} cleared ${board} in ${exactTime(timeMs)}. Can you beat it?`
    : `${name} couldn't clear ${board}. Can you?`;
  return { title, description };
}

/** As the page writes it: `42.17 s`, or `1:07.42` past a minute. */
function exactTime(ms: number): string {
  const seconds = (Math.floor((ms % 60_000) / 10) / 100).toFixed(2);
  return ms < 60_000 ? `${seconds} s` : `${Math.floor(ms / 60_000)}:${seconds.padStart(5, '0')}`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function makeHeadHtml(head: PageHead, baseUrl: string): string {
  const title = escapeHtml(head.title);
  const description = escapeHtml(head.description);
  return `<base href="${escapeHtml(new URL(baseUrl).pathname)}" />
    <title>${title}</title>
    <meta name="description" content="${description}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Sappers" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${escapeHtml(baseUrl)}social.png" />
    <meta name="twitter:card" content="summary_large_image" />`;
}
