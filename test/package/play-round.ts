import { centreOf } from '@sappers/model';
import { createRoom, fetchReplay, mainBoardOf } from '@sappers/sdk';
import { findHint } from '@sappers/solver';
import { expect } from 'vitest';
import { enter, inPhase } from '../support/table.ts';

/** Loads the page and has two players win a no-guess round. Gives the round's replay id. */
export async function playRound(url) {
  await expectCompressedClient(url);

  const room = await createRoom(url, { mode: 'coop', width: 9, height: 9, mines: 10, lives: 1 });
  const [ada, bob] = [await enter(room.url), await enter(room.url)];
  const { round } = await inPhase(ada, 'running');
  await ada.reveal(round.start ?? centreOf(round.settings));
  while (ada.view.round.phase === 'running') {
    const { move, cell } = findHint(mainBoardOf(ada.view));
    const answer = await (move === 'flag' ? ada.mark(cell, 'flag') : ada.reveal(cell));
    expect(answer.ok).toBe(true);
  }

  const { result, replay } = (await inPhase(bob, 'ended')).round;
  expect(result.outcome).toBe('won');
  expect((await fetchReplay(url, replay)).layout.rows).toHaveLength(9);
  ada.close();
  bob.close();
  return replay;
}

async function expectCompressedClient(url) {
  const page = await (await fetch(url)).text();
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
  for (const encoding of ['br', 'gzip']) {
    const answer = await fetch(new URL(script, url), { headers: { 'accept-encoding': encoding } });
    expect(answer.headers.get('content-encoding')).toBe(encoding);
    expect(await answer.text()).toContain('sappers-app');
  }
}
