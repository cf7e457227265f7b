import { centreOf, Minefield, MODES } from '@sappers/model';
import { packLayout } from '@sappers/room';
import { compress } from '../../apps/server/src/system.ts';

/**
 * Deals these layouts in order, and the last one again and again. Each is rows of `*` and `.`,
 * in which `S` may mark a fixed start other than the centre. A room on the thread for large rooms
 * lays its own mines around a first reveal, so a test gives such a room a `layout` instead.
 * Where boards that are fetched in advance would upset the order, give a function of the size.
 */
export function dealing(layouts) {
  const left = Array.isArray(layouts) ? [...layouts] : [];
  const next = () => (left.length > 1 ? left.shift() : left[0]);
  const deal = (size) => {
    const rows = left.length > 0 ? next() : layouts(size);
    const minefield = Minefield.fromRows(rows);
    for (const field of ['width', 'height', 'mines']) {
      if (minefield[field] !== size[field]) throw new Error(`The layout has the wrong ${field}.`);
    }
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

/** The settings that fit a layout's rows. */
export function sizeOf(rows) {
  const { width, height, mines } = Minefield.fromRows(rows);
  return { width, height, mines };
}
