import { expect, test } from 'vitest';
import { avf, randomReplay } from '../../../test/support/replays.ts';
import { seeded } from '../../../test/support/seeded.ts';
import {
  BOARD_FORMATS,
  describeFile,
  FormatError,
  makeBoardFile,
  makeReplayFile,
  parseFile,
} from './index.ts';

const replay = randomReplay('fuzz', { moves: 15 });
const clicks = Array.from({ length: 24 }, (_, index) => {
  return [index * 250, ['lc', 'lr', 'rc', 'mv', 'rr', 'mr'][index % 6], index * 5, 72];
});
const SAMPLES = [
  ...BOARD_FORMATS.map((format) => [format, makeBoardFile(format, replay.layout)]),
  ['rawvf', makeReplayFile(replay, 1, 'Ada')],
  ['avf', avf(replay.layout.minefield.toRows(), clicks)],
];
const INSERTS = ['\n', '\0', '-', '99999999999', '0', ':', '*', '(', '\xff\xfe', '\x1b[2J', '1e9'];

function mutate(bytes, random) {
  const at = random(bytes.length + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const mutations = [
    () => [before],
    () => [before, after.subarray(1 + random(8))],
    () => [before, Buffer.from([random(256)]), after.subarray(1)],
    () => [before, Buffer.from([after[0] ^ (1 << random(8))]), after.subarray(1)],
    () => [before, Buffer.from(INSERTS[random(INSERTS.length)], 'latin1'), after],
    () => [before, before.subarray(random(at + 1)), after],
  ];
  return Buffer.concat(mutations[random(mutations.length)]());
}

test.each(SAMPLES)('a damaged %s file gives a playable board or a clear error', (format, whole) => {
  const random = seeded(format);
  const seen = { boards: 0, errors: 0 };
  for (let run = 0; run < 1500; run++) {
    let bytes = Buffer.from(whole);
    for (let count = 1 + random(3); count > 0; count--) bytes = mutate(bytes, random);
    const file = parseFile(bytes);
    if (file instanceof FormatError) {
      seen.errors++;
      expect(file.message).toMatch(/^[^\p{Cc}]{15,400}$/u);
      expect(file.message).not.toMatch(/undefined|NaN|Infinity/);
    } else {
      seen.boards++;
      const { width, height, mines, bbbv, game } = describeFile(file);
      expect(mines + bbbv).toBeLessThanOrEqual(width * height);
      expect(Number.isSafeInteger(game?.timeMs ?? 0)).toBe(true);
    }
  }
  expect(Math.min(seen.boards, seen.errors)).toBeGreaterThan(10);
});
