// A co-op teammate on plain socket.io-client: node examples/bot.js <room link>
// It reveals the neighbours of numbers that have all their flags, so the people only need to flag.
import { randomUUID } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { io } from 'socket.io-client';

const [HIDDEN, FLAG] = [9, 10];
const link = new URL(process.argv[2]);
const [path, key] = link.pathname.split('/r/');
const auth = { protocol: 1, token: randomUUID(), session: randomUUID(), bot: true };
const socket = io(link.origin, { path: `${path}/socket.io/`, query: { key }, auth });
let round, faces, counter;

socket.on('welcome', ({ snapshot, ack }) => {
  counter = ack;
  see(snapshot.round);
});
socket.on('update', ({ events }) => {
  for (const { type, round, changes } of events) {
    if (type === 'round') see(round);
    if (type !== 'cells') continue;
    // A very large flood comes packed. Joining again is the short way to catch up with it.
    if (typeof changes === 'string') return socket.disconnect().connect();
    for (let i = 0; i < changes.length; i += 2) faces[changes[i]] = changes[i + 1];
  }
});
socket.on('bye', ({ message, retry }) => {
  console.log(message);
  if (!retry) process.exit();
});
setInterval(() => socket.connected && round?.phase === 'running' && chordSomewhere(), 250);

function see(newRound) {
  round = newRound;
  faces = round.boards[0] ? inflateRawSync(Buffer.from(round.boards[0].cells, 'base64')) : [];
}

function chordSomewhere() {
  const { width } = round.settings;
  for (const [cell, face] of faces.entries()) {
    const columns = [-1, 0, 1].filter((x) => (cell % width) + x >= 0 && (cell % width) + x < width);
    const around = columns.flatMap((x) => [cell + x - width, cell + x, cell + x + width]);
    const flags = around.filter((other) => faces[other] === FLAG);
    if (face > 8 || flags.length !== face || !around.some((other) => faces[other] === HIDDEN))
      continue;
    return socket.emit('command', { n: ++counter, round: round.id, type: 'chord', cell, flags });
  }
}
