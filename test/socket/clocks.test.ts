// The real clocks, of a server and of a device, while the wall clock is set back and forth.
import { createRoom, fetchProfile } from '@sappers/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../support/server.ts';
import { enter, LAST_SAFE_CELLS, reveal, ROWS } from '../support/table.ts';

function stepWallClock(ms) {
  const trueNow = Date.now;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => trueNow() + ms);
  onTestFinished(() => spy.mockRestore());
}

test.each([-3_600_000, 3_600_000])(
  "a step of %i ms moves a round's date, but not its time or the sdk's clock",
  async (step) => {
    const server = await startServer();
    onTestFinished(() => server.close());
    const ada = await enter((await createRoom(server.url, { layout: { rows: ROWS } })).url);
    const began = performance.now();
    await reveal(ada, 'D3');
    const [dateBefore, nowBefore] = [Date.now(), ada.now()];

    stepWallClock(step);
    await reveal(ada, ...LAST_SAFE_CELLS);

    const sinceBefore = ada.now() - nowBefore;
    const passed = Math.ceil(performance.now() - began) + 1;
    const [record] = (await fetchProfile(server.url, ada.token)).recent;
    for (const duration of [
      sinceBefore,
      record.standing.timeMs,
      record.endedAt - dateBefore - step,
    ]) {
      expect(duration).toBeGreaterThan(0);
      expect(duration).toBeLessThanOrEqual(passed);
    }
  },
);
