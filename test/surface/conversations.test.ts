// Each recording is a round as a released version played it. Later versions may say more, never less.
// A recording is never rewritten. To add one, add a script below and run this file outside CI.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { createRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { enterRaw } from '../support/raw-client.ts';
import { openServer, ROWS } from '../support/table.ts';

const reveal = (cell, turn) => ({ type: 'reveal', cell, turn });
const flag = (cell) => ({ type: 'mark', cell, mark: 'flag' });
const by = (who, ...commands) => commands.map((command) => ({ who, command }));
const COUNTDOWN = [
  ...by('bob', { type: 'ready', ready: true }),
  ...by('ada', { type: 'start' }),
  { waitMs: 3000 },
];

const SCRIPTS = {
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

function facesByCell(changes) {
  const pairs = changes.flatMap((cell, index) =>
    index % 2 === 0 ? [[cell, changes[index + 1]]] : [],
  );
  return pairs.sort(([a], [b]) => a - b).join(' ');
}

/** Random ids, names and English are no part of the promise, nor are packing and a flood's order. */
function comparable(message) {
  const json = JSON.stringify(message, (key, value) => {
    if (key === 'changes') return facesByCell(value);
    if (key === 'winners') return value.length;
    if (typeof value !== 'string') return value;
    if (key === 'cells' || key === 'owners')
      return inflateRawSync(Buffer.from(value, 'base64')).toString('hex');
    return ['id', 'player', 'name', 'play', 'watch', 'replay', 'message'].includes(key)
      ? '(text)'
      : value;
  });
  return JSON.parse(json);
}

async function converse({ room: body, steps }) {
  const server = await openServer();
  const room = await createRoom(server.url, body);
  const ada = await enterRaw(room.url);
  const bob = await enterRaw(room.url);
  const watcher = await enterRaw(`${server.url}r/${ada.welcome.snapshot.keys.watch}`);
  const clients = { ada, bob, watcher };
  // An answer comes after all that happened before it, so each step is told before the next begins.
  const sync = (client) => client.command({ type: 'hint', round: 0 });

  for (const { who, command, waitMs } of steps) {
    if (waitMs) server.clock.advance(waitMs);
    await (waitMs ? sync(ada) : clients[who].command(command));
  }
  const heard = {};
  for (const [who, client] of Object.entries(clients)) {
    await sync(client);
    const [welcome, ...updates] = client.messages;
    expect(updates.map(({ name, seq }) => [name, seq])).toEqual(
      updates.map((_, index) => ['update', index + 1]),
    );
    // Which events share an update is a matter of timing.
    const events = updates.flatMap((update) => update.events);
    heard[who] = comparable({
      welcome,
      events,
      refused: updates.flatMap((update) => update.refused ?? []),
    });
  }
  return heard;
}

/** Where a recording holds a result that has since been corrected. Each changes it in place. */
const CORRECTIONS = {
  /** Bob is muted when he is given the room, and that now unmutes him. */
  coop({ events }) {
    const muting = events.findIndex(({ member }) => member?.muted);
    const handOver = events.findIndex(({ room }) => room?.owner === 2);
    const member = { ...events[muting].member, muted: false };
    events.splice(handOver, 0, { type: 'member', member });
  },
  /** The opening that the server made is no longer a racer's 3BV. */
  race({ events }) {
    for (const standing of events.at(-1).round.result.standings) standing.bbbv--;
  },
};

test.each(Object.keys(SCRIPTS))('a recorded round of %s still goes the same way', async (name) => {
  const file = new URL(`conversations/${name}.json`, import.meta.url);
  if (!existsSync(file) && !process.env.CI) {
    writeFileSync(file, JSON.stringify({ ...SCRIPTS[name], heard: await converse(SCRIPTS[name]) }));
  }
  const recording = JSON.parse(readFileSync(file, 'utf8'));
  for (const heard of Object.values(recording.heard)) CORRECTIONS[name]?.(heard);

  expect(await converse(recording)).toMatchObject(recording.heard);
});
