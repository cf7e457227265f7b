// The peers: servers that forward each move to the rest of its room, with no rules and no store.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Cell } from '@sappers/model';
import type { StampedCommand } from '@sappers/protocol';
import { z } from 'zod';
import { npm } from '../../scripts/installation.js';
import { connectPlayer, connectSocketIo, type Contender, type Player } from './contender.ts';
import { ServerProcess } from './server-process.ts';

const PEERS = 'bench/server/peers';

export function installPeers(): void {
  if (existsSync(`${PEERS}/node_modules/.package-lock.json`)) return;
  if (!npm('ci', '--prefix', PEERS, '--ignore-scripts')) throw new Error('The peers are missing.');
}

async function startRelay(
  name: string,
  file: string,
  join: (server: ServerProcess, key: string) => Promise<Player>,
): Promise<Contender> {
  const server = await ServerProcess.start([`${PEERS}/${file}`]);
  return {
    name,
    process: server,
    createRoom: () => Promise.resolve(randomUUID()),
    join: (key) => join(server, key),
  };
}

const cellInJson = (json: string): Cell => Number(/"cell":(\d+)/.exec(json)?.[1]);

// Socket.IO's packet types.
const CONNECT = '0'.charCodeAt(0);
const ACK = '3'.charCodeAt(0);

export function startSocketIo(): Promise<Contender> {
  return startRelay('Socket.IO relay, with acks', 'socket-io.js', (server, key) =>
    connectSocketIo(
      server,
      { key },
      {
        encode: (command) => `42${command.n}${JSON.stringify(['command', command])}`,
        hear(message, { ears }, joined) {
          if (message[1] === CONNECT) joined();
          else if (message[1] === ACK) ears?.answered(parseInt(message.toString('latin1', 2)));
          else ears?.changed(cellInJson(message.toString()));
        },
      },
    ),
  );
}

// The first bytes of Colyseus's messages.
const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const reservationSchema = z.object({
  sessionId: z.string(),
  room: z.object({ processId: z.string(), roomId: z.string() }),
});

export function startColyseus(): Promise<Contender> {
  return startRelay('Colyseus relay', 'colyseus.js', async (server, key) => {
    const request = { method: 'POST', body: JSON.stringify({ key }) };
    const answer = await fetch(new URL('matchmake/joinOrCreate/relay', server.url), request);
    const { room, sessionId } = reservationSchema.parse(await answer.json());
    const url = new URL(`${room.processId}/${room.roomId}?sessionId=${sessionId}`, server.url);
    return connectPlayer(url, {
      encode: (command) => Buffer.from([ROOM_DATA, ...packed('command'), ...packedMap(command)]),
      hear(message, { ears, wire }, joined) {
        if (message[0] === ROOM_DATA) ears?.changed(cellInMessagePack(message));
        if (message[0] !== JOIN_ROOM) return;
        wire.send(Buffer.of(JOIN_ROOM));
        joined();
      },
    });
  });
}

// As much of MessagePack as a move needs: a small map of short strings and 16-bit numbers.
const SMALL_MAP = 0x80;
const SHORT_STRING = 0xa0;
const UINT_8 = 0xcc;
const UINT_16 = 0xcd;

function packedMap(command: StampedCommand): number[] {
  const entries = Object.entries(command);
  return [SMALL_MAP + entries.length, ...entries.flat().flatMap(packed)];
}

function packed(value: unknown): number[] {
  if (typeof value === 'number') return [UINT_16, value >> 8, value & 0xff];
  const text = Buffer.from(String(value));
  return [SHORT_STRING + text.length, ...text];
}

function cellInMessagePack(message: Buffer): Cell {
  const at = message.indexOf('cell') + 'cell'.length;
  if (message[at] === UINT_16) return message.readUInt16BE(at + 1);
  return message.readUInt8(message[at] === UINT_8 ? at + 1 : at);
}
