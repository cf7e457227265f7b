import { msg } from '@lit/localize';
import { fill, isolated } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

export const site = translated(() => ({
  name: 'Sappers',
  title: msg('Sappers: Minesweeper with friends'),
  pageTitle: (page: string) => `${isolated(page)} · Sappers`,
  navigation: msg('Site'),
  home: msg('Home'),
  howToPlay: msg('How to play'),
  me: msg('Your games'),
  preferences: msg('Preferences'),
  language: msg('Language'),
  languageMissing: msg('That language didn’t load. Check your connection, then reload the page.'),
  streamer: {
    label: msg('Streamer mode'),
    detail: msg('Keeps play links and codes off the screen, in every tab.'),
  },
  startGame: msg('Start a new game'),
  loading: msg('Loading…'),
  retry: msg('Try again'),
  reload: msg('Reload'),
  close: msg('Close'),
  cancel: msg('Cancel'),
  save: msg('Save'),
  atMost: (length: number) => fill(msg('At most {length} characters'), { length }),
  more: (count: number) => fill(msg('and {count} more'), { count }),
  copy: msg('Copy'),
  copied: msg('Copied'),
  copyByHand: msg('This browser won’t copy for you. Select this and copy it:'),
  copyFailed: msg(
    'This browser won’t copy for you, and streamer mode keeps the text off the screen.',
  ),
  partMissing: msg('Part of this page didn’t load. Check your connection, then reload it.'),
  updated: msg('Sappers has been updated. Reload when it suits you.'),
  notFound: {
    title: msg('Nothing under this cell'),
    text: msg('There is no page at this address. Check the link, or start a game of your own.'),
  },
  pageMissing: {
    title: msg('This page didn’t load'),
    text: msg(
      'The server can’t be reached, or has been updated. Check your connection, then reload.',
    ),
  },
  serverFull: msg('The server is full just now. Try again in a few minutes.'),
  turnedOff: msg('That is turned off on this server.'),
}));
