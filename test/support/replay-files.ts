// EVF, RMV and MVF files. An event is `[ms, code, pixel x, pixel y]`, in cells of 16 pixels.

/** A number as big-endian bytes. */
const bytesOf = (value, size) =>
  Array.from({ length: size }, (_, index) => (value >> (8 * (size - 1 - index))) & 255);
const file = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const minesOf = (rows) =>
  rows.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index }) => [index, y]));

function mineList(rows, countsFrom) {
  const mines = minesOf(rows);
  const places = mines.flat().map((place) => place + countsFrom);
  return [rows[0].length, rows.length, ...bytesOf(mines.length, 2), ...places];
}

const CODES = [null, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];

/** Its cells are 32 pixels wide. Version 4 also gets one event of each other kind. */
export function evf(rows, events, { version = 4, mode = 0, timeMs = 0 } = {}) {
  const bits = rows.join('').replaceAll('*', '1').replaceAll('.', '0');
  const board = bits.match(/.{1,8}/g).map((eight) => parseInt(eight.padEnd(8, '0'), 2));
  const size = [rows.length, rows[0].length, ...bytesOf(minesOf(rows).length, 2)];
  const header = [version, 0, ...(version < 3 ? [] : [0]), ...size, 32, 0, mode, 0, 6];
  if (version < 4) {
    const records = events.map(([ms, code, x, y]) =>
      [CODES.indexOf(code), bytesOf(ms, 3), bytesOf(2 * x, 2), bytesOf(2 * y, 2)].flat(),
    );
    const strings = `Meta\0Ada\0\0\x001\x002\0CN\0${version < 2 ? '' : 'device\0'}`;
    return file(header, bytesOf(timeMs, 3), strings, board, records.flat(), [255]);
  }
  const records = events.map(([ms, code, x, y], index) => {
    const [lastMs, , lastX, lastY] = events[index - 1] ?? [0, '', 0, 0];
    const pause = ms - lastMs > 255 ? [255, bytesOf(ms - lastMs, 2)] : [];
    const step = [bytesOf(2 * (x - lastX), 2), bytesOf(2 * (y - lastY), 2)];
    return [pause, CODES.indexOf(code), pause.length > 0 ? 0 : ms - lastMs, step];
  });
  const others = [
    [81, 0],
    [100, 0, 0, 9, 0, 9],
    [200, Array(11).fill(0)],
    [201, 0, 0, 0, 65, 0],
  ];
  const strings = `CN${'\x01'.repeat(16)}Meta\0Ada\0\0\0\0\x02id`;
  const body = [others, records, 0, 0, 0].flat(Infinity);
  return file(header, bytesOf(timeMs, 4), strings, board, '\0\x01metric\0', body);
}

/** Version 2's cells are 32 pixels wide. Each event is followed by a change of the display. */
export function rmv(rows, events, options = {}) {
  const { version = 2, mode = 0, marks = false, flags = [], timeMs = 0 } = options;
  const isV1 = version === 1;
  const records = events.flatMap(([ms, code, x, y]) => {
    const pixels = isV1 ? [x + 12, y + 56] : [2 * x, 2 * y];
    const place = pixels.flatMap((pixel) => bytesOf(pixel, 2));
    const shortMove = isV1 ? [] : [28, 0, 0x1f];
    return [CODES.indexOf(code), ...bytesOf(ms, 3), 0, ...place, 9, 0, 0, ...shortMove];
  });
  const sections = [
    ...(isV1 ? ['3BV:6#'] : []),
    'Vienna Minesweeper',
    '\0\x02\x03Ada\x01a',
    [0, 0, 0, 0, ...mineList(rows, 0)],
    flags.length > 0 ? [0, flags.length, ...flags.flat()] : [],
    [Number(marks), 0, mode, 3, ...(isV1 ? [] : [6, 0, 32])],
    ...(isV1 ? [] : [[0, 0]]),
  ];
  const lengths = sections.flatMap(({ length }) => bytesOf(length, 2));
  const header = [0, version, ...Array(isV1 ? 4 : 6).fill(0), ...lengths, 0, 0, 0, 0, 0, 0];
  return file('*rmv', header, ...sections, records, [17, ...bytesOf(timeMs, 3)]);
}

/** The buttons that are down after each event. */
function samplesOf(events) {
  const held = { l: 0, m: 0, r: 0 };
  return events.map(([ms, code, x, y]) => {
    if (code !== 'mv') held[code[0]] = Number(code[1] === 'c');
    return { ...held, ms, x, y };
  });
}

/** The digits that the key 1234 yields. The first 40 shuffle 0.97's bits, and all 48 the later. */
const KEY_DIGITS = '159539035578429172656714578808745852964581081938';

export function mvf(rows, events, { year = 2005, mode = 1, timeMs = 0 } = {}) {
  const isV097 = year === 2005;
  const digits = [...KEY_DIGITS.slice(0, isV097 ? 40 : 48)];
  const places = [...'0123456789'].flatMap((wanted) =>
    digits.flatMap((digit, place) => (digit === wanted ? place : [])),
  );
  const records = samplesOf(events).flatMap(({ l, m, r, ms, x, y }) => {
    const fields = isV097
      ? [
          [y, 9],
          [x, 9],
          [(ms % 1000) / 10, 7],
          [Math.floor(ms / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [ms, 22],
        ];
    const bits = fields.flatMap(([value, length]) =>
      Array.from({ length }, (_, bit) => (value >> bit) & 1),
    );
    const record = Array(places.length / 8).fill(0);
    [r, m, l, ...bits].forEach(
      (bit, index) => (record[places[index] >> 3] |= bit << (places[index] % 8)),
    );
    return record;
  });
  const banner = `\x11Minesweeper Clone\x092004-${year}`.padEnd(isV097 ? 74 : 71);
  const figures = isV097 ? [...clockOf(timeMs), 0, 6, ...Array(8).fill(0)] : bytesOf(timeMs, 3);
  const header = [5, 1, 7, 221, 11, 55, 13, 4, mode, ...figures, 0, ...mineList(rows, 1)];
  return file(banner, header, '\x03Ada', bytesOf(1234, 2), bytesOf(events.length, 3), records);
}

const clockOf = (ms) => [...bytesOf(Math.floor(ms / 1000), 2), (ms % 1000) / 10];

/** Clone 0.96, 0.76 or 0.75, whose boards have one of the three standard sizes. */
export function earlyMvf(rows, events, version) {
  const records = samplesOf(events).flatMap(({ l, m, r, ms, x, y }) =>
    [clockOf(ms).slice(1), l + 2 * m + 4 * r, bytesOf(x, 2), bytesOf(y, 2), 0].flat(),
  );
  const name = version === '0.75' ? '' : 'Ada'.padEnd(100);
  const checksum = version === '0.96' ? `\0${'\xee'.repeat(20)}\0` : '0123456789';
  return file(mineList(rows, 0), [0, 0], records, clockOf(events.at(-1)[0]), name, checksum);
}

const withOptions = (make, fixed) => (rows, events, options) =>
  make(rows, events, { ...fixed, ...options });

/** A maker for each layout that takes any board. */
export const BINARY_REPLAYS = {
  'EVF 1': withOptions(evf, { version: 1 }),
  'EVF 2': withOptions(evf, { version: 2 }),
  'EVF 3': withOptions(evf, { version: 3 }),
  'EVF 4': evf,
  'RMV 1': withOptions(rmv, { version: 1 }),
  'RMV 2': rmv,
  'MVF 0.97': mvf,
  'MVF 2007': withOptions(mvf, { year: 2007 }),
};
