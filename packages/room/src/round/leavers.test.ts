import { cellCount, layFixedStart, MODE_NAMES } from '@sappers/model';
import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import { inPhase, startRound } from '../../../../test/support/play.ts';
import { seeded } from '../../../../test/support/seeded.ts';

const SIZE = { width: 24, height: 24, mines: 111 };

test.each(MODE_NAMES.flatMap((mode) => [1, 2, 3].map((seed) => [mode, seed])))(
  'in %s, whenever players walk out, the round ends and absence wins nothing (seed %i)',
  async (mode, seed) => {
    const random = seeded(`${mode} ${seed}`);
    const rows = layFixedStart(SIZE, seeded(seed)).minefield.toRows();
    const { clock, clients, room } = await openRoom({ rows, mode, lives: null, players: 4 });
    const watcher = await room.watch();
    if (mode !== 'coop') await startRound(clock, ...clients);
    else await clients[0].reveal(rows.join('').indexOf('.'));

    const here = [...clients];
    while (here.length > 1) {
      await Promise.all(here.map((client) => client.reveal(random(cellCount(SIZE)))));
      clock.advance(random(35_000));
      if (random(2) > 0) continue;
      const [leaver] = here.splice(random(here.length), 1);
      const farewell = [{ type: 'leave' }, { type: 'resign' }, null][random(3)];
      if (farewell) await leaver.send(farewell);
      leaver.close();
    }
    const [last] = here;
    await last.until(({ members }) => members.filter(({ online }) => online).length === 1);
    clock.advance(120_000);
    // Co-op has no deadline. Whoever is left becomes its host, and may end it.
    if (mode === 'coop') await last.send({ type: 'stop' });

    const { standings, outcome } = (await inPhase(watcher, 'ended')).round.result;
    if (mode === 'coop') expect(outcome).toBe('stopped');
    // Whoever is out has lost, and a contestant who opened nothing has got nowhere.
    const rivals = standings.filter(
      ({ status, score, hits }) => status !== 'out' && (mode === 'hunt' || score !== 0 || hits > 0),
    );
    const furthest = Math.max(...rivals.map(({ score }) => score));
    const crowned =
      watcher.view.history[0].winners.length > 0
        ? standings.filter(({ place }) => place === 1)
        : [];
    expect(crowned.filter(({ score }) => score !== furthest)).toEqual([]);
  },
);
