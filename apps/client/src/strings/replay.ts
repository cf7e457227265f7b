import type { Mark } from '@sappers/model';
import { chance } from './coach.ts';
import { counted, figure } from './game.ts';

export const replayStrings = {
  pageTitle: (name: string) => `${name} · Sappers replay`,
  kind: { replay: 'Replay', board: 'Board' },
  unnamed: 'Player',
  bbbv: (bbbv: number) => `3BV ${figure(bbbv)}`,
  missing: {
    title: 'No such replay',
    text: 'The link may be mistyped, or nobody watched this replay for so long that it was removed.',
  },
  noFile: 'Boards and replays',
  withheld: 'This replay has to wait',
  failed: 'The replay couldn’t be loaded',
  home: 'Back to the home page',
  staysHere: 'This file stays on your device. Playing its board sends only where the mines are.',
  kept: (days: number) =>
    `A replay is kept until nobody has watched it for ${counted(days, 'day')}.`,
  copyLink: 'Copy link',
  playBoard: 'Play this board',
  playAs: 'Mode to play this board in',
  preview: 'This is a preview. “Play this board” opens a room that friends can join.',
  showMines: { label: 'Show the mines', detail: 'Leave this off if you mean to play it.' },

  controls: {
    label: 'Playback',
    play: 'Play',
    pause: 'Pause',
    again: 'Watch again',
    back: 'Step back',
    forward: 'Step forward',
    speed: 'Speed',
    times: (speed: number) => `${speed}×`,
    position: 'Position',
    positionText: (time: string, whole: string) => `${time} of ${whole}`,
    odds: 'Mine odds',
    shown: 'Boards shown',
    sideBySide: 'Side by side',
    firstOf: (count: number) => `The first ${count}, side by side`,
  },
  board: {
    of: (name: string) => `${name}’s board`,
    frozen: 'Frozen',
    out: 'Out',
    finished: 'Finished',
    estimates: 'These odds are estimates.',
  },
  odds: {
    meaning: 'Each hidden cell shows its chance of a mine.',
    safe: '0%: safe',
    risky: '50%',
    mine: '100%: a mine',
  },
  moments: {
    title: 'Key moments',
    none: 'No mine was hit, and nothing was guessed.',
    noneInHunt: 'The lead never changed hands.',
    looking: 'Looking for guesses…',
    checkedUntil: (time: string) => `This round is long: guesses are marked up to ${time}.`,
    more: (count: number) => `${counted(count, 'later moment')} not listed.`,
    hit: (name: string) => `${name} hit a mine`,
    guess: (name: string) => `${name} guessed`,
    lead: (name: string) => `${name} took the lead`,
  },
  step: {
    title: 'Next move',
    playing: 'Pause or step to see each move reviewed.',
    end: 'That was the last move.',
    reveal: (name: string, cell: string) => `${name} reveals ${cell}.`,
    chord: (name: string, cell: string) => `${name} chords ${cell}.`,
    bomb: (name: string, cell: string) => `${name} bombs ${cell}.`,
    mark: (name: string, cell: string, mark: Mark) =>
      ({
        flag: `${name} flags ${cell}.`,
        question: `${name} puts a question mark on ${cell}.`,
        none: `${name} clears the mark on ${cell}.`,
      })[mark],
    idle: 'It changes nothing.',
    fatal: (cell: string) => `There is a mine on ${cell}.`,
    wrongFlag: (cell: string) => `The chord trusts a wrong flag on ${cell}.`,
    first: 'It is the first reveal, with nothing to go on.',
    safe: 'That is provably safe.',
    provenMine: 'That can be proven.',
    needless: (risk: number, exact: boolean) =>
      `It is a needless guess, with a risk of ${chance(risk, exact)}.`,
    forced: (risk: number, exact: boolean) =>
      `${exact ? 'Nothing is provably safe' : 'No safe cell was found'}, so it is a forced guess, ` +
      `with a risk of ${chance(risk, exact)}.`,
    instead: (cell: string) => `${cell} is provably safe.`,
    safest: (cell: string, risk: number, exact: boolean) =>
      `${cell} is safer, at ${chance(risk, exact)}.`,
  },
  results: 'Result',
};
