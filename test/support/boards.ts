import { centreOf, Minefield, MODES } from '@sappers/model';
import { packLayout } from '@sappers/room';
import { compress } from '../../apps/server/src/system.ts';

/**
 * Deals these layouts in order, and the last one again and again. Each is rows of `*` and `.`,
 * in which `S` may mark a fixed start other than the centre. A room on the thread for large rooms
 * lays its own mines around a first reveal, so a test gives such a room a `layout` instead.
 *
 * A room also asks for boards that it never plays. So a layout of another size waits until that size
 * is asked for, and until then the one before it is dealt again.
 */
export function dealing(layouts) {
  const left = [...layouts];
  let [rows] = layouts;
  const deal = (size) => {
    if (left.length > 0 && !misfitOf(left[0], size)) rows = left.shift();
    const misfit = misfitOf(rows, size);
    if (misfit) throw new Error(`The layout has the wrong ${misfit}.`);
    const minefield = Minefield.fromRows(rows);
    const marked = rows.join('').indexOf('S');
    return { minefield, start: marked < 0 ? centreOf(minefield) : marked };
  };
  return {
    layAround: (size) => deal(size).minefield,
    async prepare(settings) {
      const layout = deal(settings);
      const start = MODES[settings.mode].start === 'none' ? null : layout.start;
      return packLayout({ ...layout, start }, compress);
    },
  };
}

/** The first setting in which a layout differs from this size, if any. */
function misfitOf(rows, size) {
  return Object.entries(sizeOf(rows)).find(([field, value]) => size[field] !== value)?.[0];
}

/** The settings that fit a layout's rows. */
export function sizeOf(rows) {
  const { width, height, mines } = Minefield.fromRows(rows);
  return { width, height, mines };
}
