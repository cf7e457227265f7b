import { parseRoomLink, secretSchema } from '@sappers/protocol';
import { ApiError, fetchRoom, joinRoom, type RoomClient } from '@sappers/sdk';
import { Failure } from '../output/failure.ts';

/** The sdk would reconnect for ever, but a script that plays must come to an end. */
const GIVE_UP_SECONDS = 60;
/** How long to wait for the server to confirm that a seat is given up. */
const LEAVE_MS = 2000;

export interface EnterOptions {
  readonly name?: string;
  readonly token?: string;
  readonly bot?: boolean;
  /** For a person at a terminal, who can quit by themselves: waits out an outage of any length. */
  readonly patient?: boolean;
}

export interface EnteredRoom {
  readonly client: RoomClient;
  /** The server's address. */
  readonly base: string;
  /** Aborts, with a `Failure`, when the server sends the player away or stays out of reach. */
  readonly signal: AbortSignal;
}

export async function enterRoom(
  link: string,
  { name, token, bot, patient = false }: EnterOptions,
): Promise<EnteredRoom> {
  const address = parseRoomLink(link);
  if (!address) {
    throw new Failure(
      `"${link}" is no room link, which looks like https://example.org/r/k7m2qx9d4f.`,
    );
  }
  if (token !== undefined && !secretSchema.safeParse(token).success) {
    throw new Failure('A token is 22 to 64 letters, digits, dashes and underscores.');
  }
  await fetchRoom(address.base, address.key).catch((error: unknown) => {
    const unreachable = `No Sappers server answers at ${address.base}.`;
    throw new Failure(error instanceof ApiError ? error.message : unreachable);
  });

  const client = joinRoom(link, { token, bot });
  const signal = watchConnection(client, address.base, patient);
  await client
    .until(({ round }) => round.phase !== 'preparing')
    .catch(() => signal.throwIfAborted());
  const renamed = name === undefined ? null : await client.send({ type: 'rename', name });
  if (renamed?.ok === false) {
    await leaveRoom(client, token);
    throw new Failure(renamed.message);
  }
  return { client, base: address.base, signal };
}

/** Without a token nobody could take the seat again, so it is given up. */
export async function leaveRoom(client: RoomClient, token: string | undefined): Promise<void> {
  const timer = setTimeout(() => client.close(), LEAVE_MS);
  if (token === undefined) await client.send({ type: 'leave' });
  clearTimeout(timer);
  client.close();
}

function watchConnection(client: RoomClient, base: string, patient: boolean): AbortSignal {
  const lost = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    lost.abort(new Failure(`${base} has not answered for ${GIVE_UP_SECONDS} s.`));
    client.close();
  };
  const check = (): void => {
    const { status } = client;
    if (status.state === 'connecting' || status.state === 'reconnecting') {
      if (!patient) timer ??= setTimeout(giveUp, GIVE_UP_SECONDS * 1000);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    if (status.state === 'closed' && status.bye) lost.abort(new Failure(status.bye.message));
  };
  client.on('change', check);
  check();
  return lost.signal;
}
