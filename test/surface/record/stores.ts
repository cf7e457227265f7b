// Plays the same evening on both stores, and keeps what they hold. It overwrites nothing.
import { execFileSync } from 'node:child_process';
import { createWriteStream, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { layFixedStart, PRESETS } from '@sappers/model';
import {
  createChallenge,
  createRoom,
  deleteProfile,
  openDaily,
  openTry,
  fetchTallies,
  uploadRound,
} from '@sappers/sdk';
import { backUp, parseConfig } from '@sappers/server';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT } from '../../../apps/server/src/store/format.ts';
import { startPostgres } from '../../cluster/rig/postgres.ts';
import { findProgram } from '../../cluster/rig/programs.ts';
import { seeded } from '../../support/seeded.ts';
import { sizeOf } from '../../support/server.ts';
import {
  cellOf,
  enter,
  flag,
  inPhase,
  LAST_SAFE_CELLS,
  openServer,
  reveal,
  ROWS,
  startRound,
} from '../../support/table.ts';
import { uploadOf, winIn } from '../../support/uploads.ts';
import { HUNT, readEverything, storePath, tokenOf } from '../released-store.ts';

const DAILY = layFixedStart(PRESETS.intermediate, seeded('daily')).minefield.toRows();
const UPLOAD = uploadOf(winIn(4200));
const NEW_FILE = { flag: 'wx' };
const fileOf = (ending) => storePath(`format-${FORMAT}.${ending}`);

async function playEvening(env) {
  const layouts = [DAILY, ROWS, HUNT];
  const server = await openServer({ env, layouts, random: seeded('evening') });
  const { url, clock } = server;
  const clients = [];
  const sit = async (name, link) =>
    clients[clients.push(await enter(link, { token: tokenOf(name) })) - 1];
  const playKeys = [];
  const open = async (mode, rows = ROWS, more = {}) => {
    // Rooms that were visited at the same moment would be listed in no set order.
    clock.advance(1);
    const room = await createRoom(url, { mode, ...sizeOf(rows), noGuess: false, ...more });
    playKeys.push(room.id);
    const pair = [await sit('ada', room.url), await sit('bob', room.url)];
    if (mode !== 'coop') await startRound(clock, ...pair);
    return pair;
  };

  const solo = await sit('ada', (await openDaily(url, tokenOf('ada'))).url);
  await solo.send({ type: 'rename', name: 'Ada 💣' });
  await reveal(solo, 'A1');
  await solo.send({ type: 'resign' });

  const setter = await sit('bob', (await createRoom(url, { layout: { rows: ROWS } })).url);
  await reveal(setter, 'D3', ...LAST_SAFE_CELLS);
  const challenge = await createChallenge(url, setter.token, setter.view.round.replay);
  const taker = await sit('ada', (await openTry(url, tokenOf('ada'), challenge.id)).url);
  await reveal(taker, 'D3', 'A2', ...LAST_SAFE_CELLS);

  await uploadRound(url, tokenOf('ada'), UPLOAD);
  // This stores a summary, which the later rounds are then added to.
  await fetchTallies(url, tokenOf('ada'));

  let [ada, bob] = await open('coop');
  await sit('mallory', `${url}r/${playKeys[0]}`);
  await ada.send({ type: 'remove', seat: 3 });
  await bob.send({ type: 'chat', text: "C7 «שלום» '; --" });
  await reveal(bob, 'D3');
  clock.advance(4321);
  await reveal(ada, ...LAST_SAFE_CELLS);
  await ada.send({ type: 'next' });
  await reveal(ada, 'D3', 'A2');
  await flag(bob, 'G2');
  await ada.send({ type: 'setRoom', title: 'Den', locked: true, capacity: 6 });
  await ada.send({ type: 'mute', seat: 2, muted: true });
  await ada.send({ type: 'replaceLinks' });

  [ada, bob] = await open('race');
  await reveal(ada, ...LAST_SAFE_CELLS);
  await reveal(bob, 'A1', 'A2');
  await ada.send({ type: 'addBot', strength: 'medium' });

  [ada, bob] = await open('contest');
  await flag(bob, 'A2');
  await bob.chord(cellOf(bob, 'B2'));
  await reveal(ada, 'G2');

  [ada, bob] = await open('contest', ROWS, { teams: 2, match: { format: 'series', rounds: 1 } });
  await reveal(ada, ...LAST_SAFE_CELLS);
  await startRound(clock, ada, bob);
  await bob.send({ type: 'chat', text: 'left side first', team: true });
  await flag(bob, 'A2');

  // A race of two teams, with a third player who sits it out.
  [ada, bob] = await open('race', ROWS, { teams: 2 });
  const cy = await sit('cy', `${url}r/${playKeys.at(-1)}`);
  await cy.send({ type: 'sitOut', sittingOut: true });
  await ada.send({ type: 'setRoom', lookahead: false });
  await flag(ada, 'A2');
  await reveal(bob, 'G1');

  // A series that is held after its first round, of two games in turn.
  const games = [{ mode: 'contest' }, { mode: 'race' }];
  [ada] = await open('contest', ROWS, { match: { format: 'series', rounds: 3, games } });
  await reveal(ada, ...LAST_SAFE_CELLS);
  await ada.send({ type: 'pauseMatch', paused: true });

  [, bob] = await open('race', ROWS, { match: { format: 'knockout' } });
  await reveal(bob, 'A1');

  // Carried on past its last life, beside a player who then deletes their data.
  [ada, bob] = await open('coop', ROWS, { lives: 1, carryOn: true });
  const eve = await sit('eve', `${url}r/${playKeys.at(-1)}`);
  await reveal(eve, 'D3', 'A2');
  await bob.send({ type: 'carryOn' });
  await deleteProfile(url, eve.token);
  await ada.until(({ members }) => members.length === 2);

  [ada, bob] = await open('hunt', HUNT);
  await reveal(ada, 'H3', 'H2');
  await inPhase(bob, 'running');

  for (const client of clients) client.close();
  await server.stop();
  return { server, playKeys };
}

test.skipIf(existsSync(fileOf('json')))(`records format ${FORMAT}`, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const DATABASE_URL = await postgres.newDatabase();
  const { server, playKeys } = await playEvening({});
  const twin = await playEvening({ DATABASE_URL });

  const sqlite = readFileSync(join(server.folder, 'sappers.sqlite'));
  writeFileSync(fileOf('sqlite.gz'), gzipSync(sqlite), NEW_FILE);
  await backUp(
    parseConfig({ DATA_DIR: server.folder }),
    createWriteStream(fileOf('backup.gz'), { flags: 'wx' }),
  );
  const dump = execFileSync(findProgram('pg_dump'), ['--inserts', '--no-owner', DATABASE_URL]);
  const plainSql = dump.toString().replace(/^(\\|--).*\n/gm, '');
  writeFileSync(fileOf('postgres.gz'), gzipSync(plainSql), NEW_FILE);

  await Promise.all([server.start(), twin.server.start()]);
  const read = await readEverything(server, playKeys);
  expect(await readEverything(twin.server, playKeys)).toEqual(read);
  writeFileSync(
    fileOf('json'),
    JSON.stringify({ playKeys, now: server.clock.now(), read }),
    NEW_FILE,
  );
});
