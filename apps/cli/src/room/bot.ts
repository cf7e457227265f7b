import { BOT_STRENGTHS } from '@sappers/protocol';
import { playAsBot, type RoomClient } from '@sappers/sdk';
import { Failure } from '../output/failure.ts';
import { printable } from '../output/printable.ts';
import { systemRandom } from '../random.ts';
import { statusOf } from './status.ts';
import { enterRoom, leaveRoom } from './enter.ts';

export interface BotFlags {
  readonly strength: string;
  readonly name?: string;
  readonly token?: string;
}

export async function runBot(link: string, flags: BotFlags): Promise<void> {
  const { name, token } = flags;
  const strength = BOT_STRENGTHS.find((known) => known === flags.strength);
  if (!strength) throw new Failure(`--strength takes one of ${BOT_STRENGTHS.join(', ')}.`);

  const { client, signal } = await enterRoom(link, { name, token, bot: true });
  const { seat, members } = await client.until();
  const member = members.find((candidate) => candidate.seat === seat);
  if (!member) {
    client.close();
    throw new Failure("This link is only for watching. A bot needs the room's play link.");
  }

  const stopPlaying = playAsBot(client, { strength, random: systemRandom });
  const stopped = untilStopped(signal);
  console.log(printable(`Playing as ${member.name}, at ${strength} strength. Ctrl+C stops.`));
  printResults(client);
  await stopped;
  stopPlaying();
  signal.throwIfAborted();
  await leaveRoom(client, token);
}

function untilStopped(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => resolve();
    process.once('SIGINT', stop).once('SIGTERM', stop);
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
  });
}

function printResults(client: RoomClient): void {
  let printed = client.view?.round.result ? client.view.round.id : null;
  client.on('change', () => {
    const { view } = client;
    if (!view?.round.result || printed === view.round.id) return;
    printed = view.round.id;
    for (const line of statusOf(view, client.now())) console.log(printable(line));
  });
}
