import type { Cell } from '@sappers/model';
import type { NewRoom, StampedCommand } from '@sappers/protocol';
import type { ServerProcess } from './server-process.ts';
import { Wire } from './wire.ts';

/** What a player makes of the server's messages. */
export interface Ears {
  changed(cell: Cell): void;
  answered(n: number): void;
}

export interface Player {
  readonly wire: Wire;
  /** While this is null, messages are received but not decoded. */
  ears: Ears | null;
  play(command: StampedCommand): void;
}

/** A running server, and the way to speak to it. */
export interface Contender {
  readonly name: string;
  readonly process: ServerProcess;
  /** Gives the room's key. */
  createRoom(settings: NewRoom): Promise<string>;
  join(key: string): Promise<Player>;
  /** What its database has used, if that is a program of its own. */
  databaseCpuUs?(): Promise<number>;
}

interface Dialect {
  encode(command: StampedCommand): string | Buffer;
  hear(message: Buffer, player: Player, joined: () => void): void;
}

export function connectPlayer(url: URL, dialect: Dialect): Promise<Player> {
  return new Promise((resolve, reject) => {
    const joined = (): void => resolve(player);
    const wire = new Wire(url, {
      message: (message) => dialect.hear(message, player, joined),
      closed: () => reject(new Error(`The server at ${url.host} turned a player away.`)),
    });
    const player: Player = {
      wire,
      ears: null,
      play: (command) => wire.send(dialect.encode(command)),
    };
  });
}

const OPEN = '0'.charCodeAt(0);
const PING = '2'.charCodeAt(0);

/** Socket.IO over a WebSocket. `hear` gets every packet but the transport's own. */
export function connectSocketIo(
  server: ServerProcess,
  { key, auth = {} }: { key: string; auth?: object },
  dialect: Dialect,
): Promise<Player> {
  const url = new URL(`socket.io/?EIO=4&transport=websocket&key=${key}`, server.url);
  return connectPlayer(url, {
    ...dialect,
    hear(message, player, joined) {
      if (message[0] === OPEN) player.wire.send(`40${JSON.stringify(auth)}`);
      else if (message[0] === PING) player.wire.send('3');
      else dialect.hear(message, player, joined);
    },
  });
}
