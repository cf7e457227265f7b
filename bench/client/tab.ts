import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page, Response } from 'playwright-core';

const VIEWPORT = { width: 1440, height: 900 };
const GRID = '[role=grid]';

export interface FrameCost {
  readonly scriptMs: number;
  /** Script, style, layout and, with no GPU, the canvas's drawing. */
  readonly mainThreadMs: number;
}

/** What a page had fetched when its network fell idle. */
export interface FirstLoad {
  /** Gzipped. */
  readonly scriptBytes: number;
  readonly fontBytes: number;
}

/** A first-time visitor's tab, with the instruments to measure it. */
export class Tab {
  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
    readonly firstLoad: FirstLoad,
  ) {}

  /** `ready` is a selector for something that shows once the page can be used. */
  static async open(
    browser: Browser,
    url: string,
    ready = '[role=gridcell]',
    locale = 'en',
  ): Promise<Tab> {
    const page = await browser.newPage({ viewport: VIEWPORT, locale });
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(url);
    await page.locator(ready).first().waitFor();
    await page.waitForLoadState('networkidle');
    const bodiesOf = (type: string): Promise<Buffer[]> =>
      Promise.all(
        responses.filter((one) => one.request().resourceType() === type).map((one) => one.body()),
      );
    const firstLoad = {
      scriptBytes: Buffer.concat((await bodiesOf('script')).map((body) => gzipSync(body))).length,
      fontBytes: Buffer.concat(await bodiesOf('font')).length,
    };

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new Tab(page, session, firstLoad);
  }

  close(): Promise<void> {
    return this.page.close();
  }

  /** Objects, typed arrays and the DOM, with whatever garbage has not been collected. */
  async heapBytes(): Promise<number> {
    const heap = await this.session.send('Runtime.getHeapUsage');
    return heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize;
  }

  /** Pans in a circle with one wheel event a frame, and gives a frame's mean CPU time. */
  async pan(frames: number): Promise<FrameCost> {
    const before = await this.#cpuMs();
    await this.page.locator(GRID).evaluate(async (grid, frames) => {
      const places = new Set<string>();
      for (let frame = 0; frame < frames; frame++) {
        const angle = (frame / 60) * 2 * Math.PI;
        const delta = { deltaX: 30 * Math.cos(angle), deltaY: 30 * Math.sin(angle) };
        grid.dispatchEvent(new WheelEvent('wheel', { ...delta, bubbles: true }));
        await new Promise(requestAnimationFrame);
        places.add(grid.style.transform);
      }
      if (places.size < 60) throw new Error('The board did not move in every frame.');
    }, frames);
    const after = await this.#cpuMs();
    return {
      scriptMs: (after.scriptMs - before.scriptMs) / frames,
      mainThreadMs: (after.mainThreadMs - before.mainThreadMs) / frames,
    };
  }

  /** Presses a hidden cell with the mouse, and counts the frames until its pixels change. */
  async framesToShowPress(): Promise<number> {
    const { page } = this;
    // One from the middle, held by its id: the grid takes in other cells when a pan has ended.
    const hidden = page.locator('[aria-label$=", hidden"]');
    const id = await hidden.evaluateAll((cells) => cells[cells.length >> 1]?.id ?? '');
    const cell = page.locator(`#${id}`);
    await cell.hover();
    const watcher = await cell.evaluateHandle(async (cell) => {
      const canvas = cell.closest('.surface')?.querySelector('canvas');
      const pen = canvas?.getContext('2d');
      if (!canvas || !pen) throw new Error('The board has no canvas.');
      const origin = canvas.getBoundingClientRect();
      const { x, y, width } = cell.getBoundingClientRect();
      const spot = [x - origin.x + width / 2, y - origin.y + width / 2, 1, 1] as const;
      await new Promise(requestAnimationFrame);
      const unpressed = pen.getImageData(...spot).data.join();
      const counted = (async () => {
        await new Promise((resolve) => addEventListener('pointerdown', resolve, { once: true }));
        for (let frames = 1; frames < 100; frames++) {
          await new Promise(requestAnimationFrame);
          if (pen.getImageData(...spot).data.join() !== unpressed) return frames;
        }
        return Infinity;
      })();
      return { counted };
    });
    await page.mouse.down();
    const frames = await watcher.evaluate(({ counted }) => counted);
    // Letting go off the board plays nothing.
    await page.mouse.move(0, 0);
    await page.mouse.up();
    return frames;
  }

  async #cpuMs(): Promise<FrameCost> {
    const { metrics } = await this.session.send('Performance.getMetrics');
    const read = (wanted: string): number =>
      1000 * (metrics.find(({ name }) => name === wanted)?.value ?? NaN);
    return { scriptMs: read('ScriptDuration'), mainThreadMs: read('TaskDuration') };
  }
}
