// Small stores that released versions wrote, which every later version must open whole.
// They are never rewritten. `npm run record` adds those of a new format.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { makeRows } from '@sappers/model';
import {
  fetchChallenge,
  fetchDaily,
  fetchProfile,
  fetchReplay,
  fetchStandings,
  openDaily,
} from '@sappers/sdk';
import { parseConfig, restore } from '@sappers/server';
import { expect } from 'vitest';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/operator.ts';
import { caughtUp, enter, openServer, ROWS, turnedAway } from '../support/table.ts';

/** The layout of the stores' hunts. Their other rounds are on `ROWS`. */
export const HUNT = ['**......', '........', '*.....**'];

export const storePath = (name) => new URL(`stores/${name}`, import.meta.url);
export const tokenOf = (name) => createHash('sha256').update(name).digest('hex');

/** For one kind of store: each format's file, and all that could be read from it when it was new. */
export function releasedStores(kind) {
  const names = readdirSync(storePath('')).filter((name) => name.includes(`.${kind}.`));
  return names.map((name) => {
    const recorded = JSON.parse(readFileSync(storePath(name.replace(/\..*/, '.json')), 'utf8'));
    if (name.startsWith('format-1.')) correctFormat1(recorded);
    return { name, bytes: readFileSync(storePath(name)), recorded };
  });
}

export const firstRelease = (kind) =>
  releasedStores(kind).find(({ name }) => name.startsWith('format-1.'));

/** A `DATA_DIR` that holds a recorded SQLite file, until the test ends. */
export function folderOf(bytes) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'sappers.sqlite'), gunzipSync(bytes));
  return folder;
}

/** A server on a store that holds a recording, at the moment when that was made. */
export async function serveAsRecorded(env, { now }) {
  const clock = manualClock(now);
  return Object.assign(await openServer({ env, clock }), { clock });
}

export async function expectWhole(env, recorded) {
  const server = await serveAsRecorded(env, recorded);
  expect(await readEverything(server, recorded.playKeys)).toMatchObject(recorded.read);
}

/** A server on a copy of a recorded SQLite file or backup. */
export async function serveReleased({ name, bytes, recorded }) {
  const isBackup = name.includes('.backup.');
  const env = { DATA_DIR: isBackup ? scratchFolder() : folderOf(bytes) };
  if (isBackup) await restore(parseConfig(env), Readable.from([bytes]));
  return serveAsRecorded(env, recorded);
}

/**
 * Two corrections change what is read from the rounds that were in progress, and from no others.
 * The time since a round's last move is now a pause, and a race's opening is no racer's 3BV.
 */
function correctFormat1({ now, read }) {
  // No correction: format 1's record of the daily board has become a try, which it couldn't show.
  read.daily = { tries: 1, own: { cleared: false, replay: read.profile.daily.record.replay } };
  const inProgress = read.replays.filter(({ result }) => result.outcome === 'stopped');
  for (const { settings, actions, result } of inProgress) {
    const hasFinisher = result.standings.some(({ status }) => status === 'finished');
    // A pause comes a millisecond after a finish.
    const pausedAt = actions.at(-2).at + Number(hasFinisher);
    const pauseMs = now - pausedAt;
    const resumes = settings.mode === 'coop';
    actions.splice(
      -1,
      0,
      { type: 'pause', at: pausedAt },
      ...(resumes ? [{ type: 'resume', at: now }] : []),
    );
    result.timeMs -= pauseMs;
    for (const standing of result.standings) {
      if (standing.status !== 'finished') standing.timeMs -= pauseMs;
      if (settings.mode === 'race') standing.bbbv--;
    }
    if (resumes)
      read.rooms.find(({ round }) => round.settings.mode === 'coop').round.startedAt += pauseMs;
  }
}

function plainView({ round, room, keys, members, former, lines, history, match }) {
  const boards = round.boards.map((board) => ({
    id: board.id,
    rows: makeRows(board).join('/'),
    owners: board.owners.join(''),
  }));
  // A bot sits down again a moment after its room is loaded.
  const seats = members.map((member) => (member.bot ? { name: member.name, bot: true } : member));
  return { room, keys, seats, former, lines, history, match, round: { ...round, boards } };
}

/** The routes that read the store without loading a room, as any HTTP client gets them. */
async function readRoutes(url, playKeys) {
  const headers = { authorization: `Bearer ${tokenOf('ada')}` };
  const paths = [
    ...['rooms', 'challenges', 'progress', 'rounds', 'rounds?format=csv'].map((end) => `me/${end}`),
    ...playKeys.flatMap((key) => [`rooms/${key}`, `rooms/${key}/standings?format=csv`]),
  ];
  const answers = {};
  for (const path of paths) {
    const answer = await fetch(`${url}api/${path}`, { headers });
    const text = (await answer.text()).replaceAll(url, '/');
    answers[path] = path.endsWith('csv') ? text : JSON.parse(text);
  }
  return answers;
}

/** Everything in the store, as players meet it. Ending each round shows its mines and its log. */
export async function readEverything({ url }, playKeys) {
  const [ada, bob, mallory] = ['ada', 'bob', 'mallory'].map((name) => ({ token: tokenOf(name) }));
  const read = { profile: await fetchProfile(url, ada.token), rooms: [], replays: [] };
  read.routes = await readRoutes(url, playKeys);
  for (const key of playKeys) {
    const link = `${url}r/${key}`;
    const host = await enter(link, ada);
    const guest = await enter(link, bob);
    read.rooms.push({
      ...plainView(guest.view),
      standings: await fetchStandings(url, guest.view.keys.play),
    });
    await host.send({ type: 'stop' });
    for (const { replay } of host.view.history) read.replays.push(await fetchReplay(url, replay));
  }
  read.banned = await turnedAway(`${url}r/${playKeys[0]}`, mallory);

  read.daily = await fetchDaily(url, ada.token);
  const tried = read.profile.recent.find(({ origin }) => origin.kind === 'challenge');
  if (tried)
    read.challenge = { ...(await fetchChallenge(url, ada.token, tried.origin.id)), url: '' };

  const daily = await enter((await openDaily(url, bob.token)).url, bob);
  await daily.reveal(0);
  read.dailyOpening = makeRows(daily.view.round.boards[0]);
  return JSON.parse(JSON.stringify(read));
}

/** Ada and Bob come back to each round that was under way, and play it to its end. */
export async function playOn({ url, clock }, { playKeys, read }) {
  const running = playKeys
    .map((key, index) => ({ key, ...read.rooms[index].round }))
    .filter(({ phase }) => phase === 'running');
  expect(new Set(running.map(({ settings }) => settings.mode)).size).toBe(4);

  for (const { key, settings } of running) {
    const link = `${url}r/${key}`;
    const ada = await enter(link, { token: tokenOf('ada') });
    const bob = await enter(link, { token: tokenOf('bob') });
    // Past the pause, and any freeze.
    clock.advance(10_000);
    await ada.until(({ round }) => round.pause === null);
    const [rows, wanted] = settings.mode === 'hunt' ? [HUNT, '*'] : [ROWS, '.'];
    const cells = [...rows.join('')].flatMap((sign, cell) => (sign === wanted ? [cell] : []));
    for (const player of [ada, bob, ada]) {
      await caughtUp(player);
      await Promise.all(cells.map((cell) => player.reveal(cell)));
    }

    const { result } = ada.view.round;
    expect(result?.outcome, settings.mode).toBe(settings.mode === 'coop' ? 'won' : 'finished');
    expect(result.void).toBeFalsy();
    for (const player of [ada, bob]) player.close();
  }
}
