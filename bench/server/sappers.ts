import { PROTOCOL_VERSION, serverMessageSchemas, type Handshake } from '@sappers/protocol';
import { createRoom, makeSecret } from '@sappers/sdk';
import { connectSocketIo, type Contender, type Ears } from './contender.ts';
import type { Database } from './databases.ts';
import { ServerProcess } from './server-process.ts';

/** All the load comes from one address, and a round's past is played in at once. */
export const RAISED_LIMITS = {
  MAX_ADDRESS_CONNECTIONS: '100000',
  MAX_ADDRESS_NEW_ROOMS: '100000',
  MAX_ADDRESS_CELL_RATE: '100000000',
  MAX_COMMAND_BURST: '100000',
};

/** What `changed` is told for a flood that comes packed. */
export const PACKED_FLOOD = -1;

const UPDATE = Buffer.from('42["update",');
const WELCOME = Buffer.from('42["welcome",');

/** The built command, as it is shipped. */
export async function startSappers(database: Database): Promise<Contender> {
  const server = await ServerProcess.start(['dist/sappers.js', 'serve'], {
    HOST: '127.0.0.1',
    PORT: '0',
    ...database.settings,
    ...RAISED_LIMITS,
  });
  return {
    name: 'Sappers',
    process: server,
    databaseCpuUs: database.cpuUs,
    createRoom: async (settings) => (await createRoom(server.url, settings)).id,
    join(key) {
      const token = makeSecret();
      const session = makeSecret();
      const auth: Handshake = { protocol: PROTOCOL_VERSION, token, session, lookahead: true };
      return connectSocketIo(
        server,
        { key, auth },
        {
          encode: (command) => `42${JSON.stringify(['command', command])}`,
          hear(message, { ears }, joined) {
            if (ears && startsWith(message, UPDATE)) hearUpdate(message, ears);
            else if (message[4] === WELCOME[4] && startsWith(message, WELCOME)) joined();
          },
        },
      );
    },
  };
}

function startsWith(message: Buffer, head: Buffer): boolean {
  return head.equals(message.subarray(0, head.length));
}

function hearUpdate(message: Buffer, ears: Ears): void {
  const json = message.toString('utf8', UPDATE.length, message.length - 1);
  const { ack, refused, events } = serverMessageSchemas.update.parse(JSON.parse(json));
  if (refused) throw new Error(`A move was refused: ${JSON.stringify(refused)}`);
  if (ack !== undefined) ears.answered(ack);
  for (const event of events) {
    if (event.type !== 'cells') continue;
    const { changes } = event;
    if (typeof changes === 'string') ears.changed(PACKED_FLOOD);
    else for (let index = 0; index < changes.length; index += 2) ears.changed(changes[index] ?? 0);
  }
}
