import { msg } from '@lit/localize';
import type { Mark } from '@sappers/model';
import { fill } from '../language/fill.ts';
import { figure, percent } from '../language/formats.ts';
import { translated } from '../language/translated.ts';
import { chance } from './chance.ts';

export const replayStrings = translated(() => ({
  pageTitle: (name: string) => fill(msg('{name} · Sappers replay'), { name }),
  kind: { replay: msg('Replay'), board: msg('Board') },
  unnamed: msg('Player'),
  bbbv: (bbbv: number) => `3BV ${figure(bbbv)}`,
  missing: {
    title: msg('No such replay'),
    text: msg(
      'The link may be mistyped, or nobody watched this replay for so long that it was removed.',
    ),
  },
  noFile: msg('Boards and replays'),
  withheld: msg('This replay has to wait'),
  toChallenge: msg('Go to the challenge'),
  failed: msg('The replay couldn’t be loaded'),
  home: msg('Back to the home page'),
  staysHere: msg(
    'This file stays on your device. Playing its board sends only where the mines are.',
  ),
  kept: (days: number) =>
    fill(
      msg(
        'A replay is kept until nobody has watched it for {days, plural, one {# day} other {# days}}.',
      ),
      { days },
    ),
  copyLink: msg('Copy link'),
  playBoard: msg('Play this board'),
  playAs: msg('Mode to play this board in'),
  preview: msg('This is a preview. “Play this board” opens a room that friends can join.'),
  showMines: {
    label: msg('Show the mines'),
    detail: msg('Leave this off if you mean to play it.'),
  },

  controls: {
    label: msg('Playback'),
    play: msg('Play', { id: 'play-replay', desc: 'Starts a replay’s playback' }),
    pause: msg('Pause'),
    again: msg('Watch again'),
    back: msg('Step back'),
    forward: msg('Step forward'),
    speed: msg('Speed'),
    times: (speed: number) => `${figure(speed)}×`,
    position: msg('Position'),
    positionText: (time: string, whole: string) => fill(msg('{time} of {whole}'), { time, whole }),
    odds: msg('Mine odds'),
    shown: msg('Boards shown'),
    sideBySide: msg('Side by side'),
    firstOf: (count: number) => fill(msg('The first {count}, side by side'), { count }),
  },
  board: {
    of: (name: string) => fill(msg('{name}’s board'), { name }),
    frozen: msg('Frozen'),
    out: msg('Out'),
    finished: msg('Finished'),
    estimates: msg('These odds are estimates.'),
  },
  odds: {
    meaning: msg('Each hidden cell shows its chance of a mine.'),
    safe: msg('0%: safe'),
    risky: percent(0.5),
    mine: msg('100%: a mine'),
  },
  moments: {
    title: msg('Key moments'),
    none: msg('No mine was hit, and nothing was guessed.'),
    noneInHunt: msg('The lead never changed hands.'),
    looking: msg('Looking for guesses…'),
    checkedUntil: (time: string) =>
      fill(msg('This round is long: guesses are marked up to {time}.'), { time }),
    more: (count: number) =>
      fill(msg('{count, plural, one {# later moment} other {# later moments}} not listed.'), {
        count,
      }),
    hit: (name: string) => fill(msg('{name} hit a mine'), { name }),
    guess: (name: string) => fill(msg('{name} guessed'), { name }),
    lead: (name: string) => fill(msg('{name} took the lead'), { name }),
  },
  step: {
    title: msg('Next move'),
    playing: msg('Pause or step to see each move reviewed.'),
    end: msg('That was the last move.'),
    reveal: (name: string, cell: string) => fill(msg('{name} opens {cell}.'), { name, cell }),
    chord: (name: string, cell: string) => fill(msg('{name} chords {cell}.'), { name, cell }),
    bomb: (name: string, cell: string) => fill(msg('{name} bombs {cell}.'), { name, cell }),
    mark: (name: string, cell: string, mark: Mark) =>
      ({
        flag: fill(msg('{name} flags {cell}.'), { name, cell }),
        question: fill(msg('{name} puts a question mark on {cell}.'), { name, cell }),
        none: fill(msg('{name} clears the mark on {cell}.'), { name, cell }),
      })[mark],
    idle: msg('It changes nothing.'),
    fatal: (cell: string) => fill(msg('There is a mine on {cell}.'), { cell }),
    wrongFlag: (cell: string) => fill(msg('The chord trusts a wrong flag on {cell}.'), { cell }),
    first: msg('It is the first move, with nothing to go on.'),
    safe: msg('That is provably safe.'),
    provenMine: msg('That can be proven.'),
    needless: (risk: number, exact: boolean) =>
      fill(msg('It is a needless guess, with a risk of {chance}.'), {
        chance: chance(risk, exact),
      }),
    forced: (risk: number, exact: boolean) =>
      exact
        ? fill(msg('Nothing is provably safe, so it is a forced guess, with a risk of {chance}.'), {
            chance: chance(risk, exact),
          })
        : fill(msg('No safe cell was found, so it is a forced guess, with a risk of {chance}.'), {
            chance: chance(risk, exact),
          }),
    instead: (cell: string) => fill(msg('{cell} is provably safe.'), { cell }),
    safest: (cell: string, risk: number, exact: boolean) =>
      fill(msg('{cell} is safer, at {chance}.'), { cell, chance: chance(risk, exact) }),
  },
  results: msg('Result'),
}));
