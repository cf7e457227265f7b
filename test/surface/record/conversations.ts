// Records each script that has no recording yet.
import { existsSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { sizeOf } from '../../support/boards.ts';
import { ROWS } from '../../support/play.ts';
import { CONVERSATIONS, converse } from '../conversation.ts';

const reveal = (cell, turn) => ({ type: 'reveal', cell, turn });
const flag = (cell) => ({ type: 'mark', cell, mark: 'flag' });
const by = (who, ...commands) => commands.map((command) => ({ who, command }));
const COUNTDOWN = [
  ...by('bob', { type: 'ready', ready: true }),
  ...by('ada', { type: 'start' }),
  { waitMs: 3000 },
];

const FIRST_RELEASE = {
  coop: {
    room: { lives: 2, layout: { rows: ROWS, start: 17 } },
    steps: [
      ...by(
        'ada',
        { type: 'rename', name: 'Ada' },
        { type: 'setRoom', title: 'Den', capacity: 8 },
        reveal(0),
      ),
      ...by(
        'bob',
        flag(7),
        { type: 'chord', cell: 8, flags: [] },
        { type: 'chord', cell: 8, flags: [7] },
      ),
      ...by(
        'bob',
        reveal(21),
        flag(6),
        { type: 'hint' },
        { type: 'chat', text: 'oops' },
        { type: 'stop' },
      ),
      ...by('watcher', reveal(6)),
      { waitMs: 2500 },
      ...by('ada', { type: 'clearFlags', seat: 2 }, { type: 'mute', seat: 2, muted: true }),
      ...by('ada', ...[28, 6, 20, 34].map((cell) => reveal(cell)), { type: 'handOver', seat: 2 }),
      ...by('bob', { type: 'next', settings: { mode: 'race', mines: 999 } }, reveal(0)),
    ],
  },
  race: {
    room: { mode: 'race', layout: { rows: ROWS, start: 17 } },
    steps: [
      ...COUNTDOWN,
      ...by('bob', flag(13), reveal(0), reveal(7), reveal(14)),
      { waitMs: 6000 },
      ...by('ada', ...[0, 14, 28, 6, 20, 34].map((cell) => reveal(cell))),
      ...by('bob', reveal(14), { type: 'resign' }),
    ],
  },
  contest: {
    room: { mode: 'contest', layout: { rows: ROWS, start: 17 } },
    steps: [
      ...COUNTDOWN,
      ...by('ada', flag(7), { type: 'chord', cell: 8, flags: [7] }),
      ...by('bob', reveal(28), reveal(21), reveal(6)),
      { waitMs: 3000 },
      ...by('bob', reveal(6), reveal(20), reveal(34)),
    ],
  },
  hunt: {
    room: { mode: 'hunt', layout: { rows: ['**......', '........', '*.....**'] } },
    steps: [
      ...COUNTDOWN,
      ...by('ada', reveal(23, 1), reveal(15, 1), reveal(22, 1)),
      { waitMs: 30_000 },
      ...by('ada', reveal(4, 3)),
      ...by('bob', { type: 'bomb', cell: 0, turn: 4 }),
    ],
  },
};

const inRound = (round, ...steps) =>
  steps.map((step) => (step.command ? { ...step, command: { round, ...step.command } } : step));
const guests = (...names) => names.map((who) => ({ who }));
const onRows = (room) => ({ rows: ROWS, room: { ...sizeOf(ROWS), noGuess: false, ...room } });
const CLEAR = [0, 14, 28, 6, 20, 34].map((cell) => reveal(cell));

const SECOND_RELEASE = {
  'look-ahead': {
    room: { layout: { rows: ROWS, start: 17 } },
    guests: [
      { who: 'ada', auth: { lookahead: true } },
      { who: 'bob' },
      { who: 'screen', player: 'ada', auth: { watch: true, lookahead: true } },
    ],
    steps: [
      ...by('ada', reveal(17), reveal(0)),
      { guest: { who: 'cy', auth: { lookahead: true } } },
      ...by('ada', { type: 'setRoom', lookahead: false }, reveal(14)),
      ...by('ada', { type: 'setRoom', lookahead: true }, ...CLEAR),
    ],
  },
  teams: {
    ...onRows({ mode: 'race', teams: 2 }),
    guests: guests('ada', 'bob', 'cy', 'dee'),
    steps: [
      ...by('dee', { type: 'setTeam', team: 3 }, { type: 'sitOut', sittingOut: true }),
      ...by('ada', { type: 'setTeam', team: 2, seat: 3 }),
      ...COUNTDOWN,
      ...by('bob', { type: 'chat', text: 'left side first', team: true }, flag(7), reveal(0)),
      ...by('ada', reveal(6)),
      { waitMs: 1000 },
      ...by('cy', ...CLEAR.slice(1)),
      ...by('ada', { type: 'resign' }),
    ],
  },
  series: {
    ...onRows({
      match: { format: 'series', rounds: 2, games: [{ mode: 'race' }, { mode: 'contest' }] },
    }),
    guests: guests('ada', 'bob'),
    steps: [
      ...COUNTDOWN,
      ...by('ada', ...CLEAR),
      ...by('bob', { type: 'resign' }, { type: 'next' }),
      ...by('ada', { type: 'pauseMatch', paused: true }, { type: 'pauseMatch', paused: false }),
      { waitMs: 10_000 },
      { waitMs: 3000 },
      ...inRound(2, ...by('bob', reveal(0)), ...by('ada', ...CLEAR.slice(1), { type: 'start' })),
      ...by('ada', { type: 'endMatch' }, { type: 'resetScore' }),
    ],
  },
  knockout: {
    ...onRows({ match: { format: 'knockout' } }),
    guests: guests('ada', 'bob', 'cy'),
    steps: [
      ...COUNTDOWN,
      ...by('ada', ...CLEAR),
      { waitMs: 1000 },
      ...by('bob', ...CLEAR),
      ...by('cy', { type: 'resign' }),
      ...by('ada', { type: 'start' }),
      { waitMs: 3000 },
      ...inRound(2, ...by('cy', reveal(0)), ...by('bob', ...CLEAR)),
      ...inRound(2, ...by('ada', { type: 'resign' })),
    ],
  },
  pause: {
    room: { mode: 'contest', layout: { rows: ROWS, start: 17 } },
    guests: guests('ada', 'bob'),
    steps: [
      ...COUNTDOWN,
      ...by('ada', reveal(0)),
      { waitMs: 1000 },
      { restart: true },
      { guest: { who: 'bob again', player: 'bob' } },
      ...by('bob again', reveal(14)),
      { waitMs: 2500 },
      { who: 'bob again', untaken: { n: 3, round: 1, ...reveal(28) } },
      { guest: { who: 'ada again', player: 'ada' } },
      { waitMs: 3000 },
      ...by('bob again', ...CLEAR.slice(2)),
    ],
  },
  'coming-back': {
    room: { lives: 1, carryOn: true, layout: { rows: ROWS, start: 17 } },
    guests: guests('ada', 'bob'),
    steps: [
      ...by('ada', reveal(17)),
      { restart: true },
      { guest: { who: 'bob again', player: 'bob' } },
      ...by('bob again', reveal(0), reveal(7), reveal(14), { type: 'carryOn' }),
      { waitMs: 61_000 },
      { guest: { who: 'ada again', player: 'ada' } },
      ...by('ada again', ...CLEAR.slice(1)),
    ],
  },
  removal: {
    rows: ['**......', '........', '*.....**'],
    room: { mode: 'hunt', width: 8, height: 3, mines: 5 },
    guests: guests('ada', 'bob', 'cy'),
    steps: [
      ...COUNTDOWN,
      ...by('ada', { type: 'remove', seat: 2 }, { type: 'undoRemoval', player: 'nobody' }),
      ...by('cy', { type: 'rename', name: 'C'.repeat(33) }, { type: 'leave' }),
    ],
  },
  parts: {
    room: { layout: { rows: ROWS, start: 17 } },
    guests: guests('ada'),
    steps: [
      ...Array.from({ length: 16 }, () => [
        ...by('ada', { type: 'chat', text: '💣'.repeat(500) }),
        { waitMs: 1000 },
      ]).flat(),
      { guest: { who: 'bob', auth: { parts: true } } },
      { guest: { who: 'cy' } },
      ...by('bob', reveal(17)),
    ],
  },
};

for (const [name, script] of Object.entries({ ...FIRST_RELEASE, ...SECOND_RELEASE })) {
  const file = new URL(`${name}.json`, CONVERSATIONS);
  test.skipIf(existsSync(file))(`records the conversation "${name}"`, async () => {
    writeFileSync(file, JSON.stringify({ ...script, heard: await converse(script) }));
  });
}
