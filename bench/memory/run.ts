// Whether a server gives back the memory of rooms that were made, played and left.
import { setTimeout as delay } from 'node:timers/promises';
import { createRoom, joinRoom } from '@sappers/sdk';
import type { ServerProcess } from '../../test/cluster/rig/server-process.ts';
import { METRICS_TOKEN, readMetric } from '../metrics.ts';
import { atMost, flags, report, rounded } from '../report.ts';
import { withServer } from '../scratch-server.ts';

const WARM_UP_ROOMS = flags.quick ? 300 : 1000;
const ROOMS = flags.quick ? 600 : 10_000;
const AT_ONCE = 25;
/** V8 gives freed pages back to the system only after a spell with nothing to do. */
const REST_MS = 30_000;
const MEGABYTE = 1024 * 1024;

async function playRoom(url: string): Promise<void> {
  const room = await createRoom(url, { noGuess: false });
  const host = joinRoom(room.url);
  await host.until();
  const guest = joinRoom(room.url);
  await guest.until();
  await Promise.all([host.reveal(136), guest.send({ type: 'chat', text: 'Good luck!' })]);
  await Promise.all([guest.mark(0, 'flag'), guest.reveal(255), host.reveal(15)]);
  await host.send({ type: 'stop' });
  if (!host.view?.round.result) throw new Error('A round was not played to its end.');
  host.close();
  guest.close();
}

async function playRooms({ url }: ServerProcess, count: number): Promise<void> {
  let left = count;
  const playOn = async (): Promise<void> => {
    while (left-- > 0) await playRoom(url);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
}

const roomsInMemory = ({ url }: ServerProcess): Promise<number> => readMetric(url, 'sappers_rooms');

/** In megabytes, after a collection. The heap includes buffers. */
async function weigh(
  server: ServerProcess,
): Promise<{ rooms: number; heap: number; resident: number }> {
  const { program } = server;
  const rooms = await roomsInMemory(server);
  const reading = (): string[] | null => /^memory (\d+) (\d+)\n/m.exec(program.output);
  program.output = '';
  program.child.kill('SIGUSR2');
  await program.until('it is weighed', () => Promise.resolve(reading()));
  const [heap = NaN, resident = NaN] = (reading() ?? [])
    .slice(1)
    .map((bytes) => rounded(Number(bytes) / MEGABYTE));
  return { rooms, heap, resident };
}

/** An empty room lingers for half a minute. */
async function emptied(server: ServerProcess): Promise<void> {
  await server.program.until('no room is left', async () => (await roomsInMemory(server)) === 0);
  await delay(REST_MS);
}

const settings = { METRICS_TOKEN, MAX_ADDRESS_NEW_ROOMS: '1000000', MAX_ADDRESS_ROOMS: '1000000' };
const nodeOptions = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];
await withServer(settings, nodeOptions, async (server) => {
  await playRooms(server, WARM_UP_ROOMS);
  await emptied(server);
  const warm = await weigh(server);
  await playRooms(server, ROOMS);
  const busy = await weigh(server);
  await emptied(server);
  const after = await weigh(server);

  console.log(`Megabytes, warm from ${WARM_UP_ROOMS} rooms and then after ${ROOMS} more:`);
  console.table({ warm, 'as the last is left': busy, after });
  report([
    atMost('heap, as a share of warm', after.heap / warm.heap, 1.2),
    atMost('resident memory, as a share of warm', after.resident / warm.resident, 1.2),
  ]);
});
