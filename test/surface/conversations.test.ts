// Each recording is a room as a released version ran it. Later versions may say more, never less.
// A recording is never rewritten. To add one, give it a script in `record/conversations.ts`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CONVERSATIONS, converse } from './conversation.ts';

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

const NAMES = readdirSync(CONVERSATIONS).map((file) => basename(file, '.json'));

test.each(NAMES)('the recorded conversation "%s" still goes the same way', async (name) => {
  const recording = JSON.parse(readFileSync(new URL(`${name}.json`, CONVERSATIONS), 'utf8'));
  for (const heard of Object.values(recording.heard)) CORRECTIONS[name]?.(heard);

  expect(await converse(recording)).toMatchObject(recording.heard);
});
