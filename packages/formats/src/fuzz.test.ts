import { expect, test } from 'vitest';
import { BINARY_REPLAYS, earlyMvf } from '../../../test/support/replay-files.ts';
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
const rows = replay.layout.minefield.toRows();
const SAMPLES = [
  ...BOARD_FORMATS.map((format) => [format, makeBoardFile(format, replay.layout)]),
  ['rawvf', makeReplayFile(replay, 1, 'Ada')],
  ['avf', avf(rows, clicks)],
];
/** There are many of these, so each gets fewer runs. */
const MORE_SAMPLES = [
  ...Object.entries(BINARY_REPLAYS).map(([name, make]) => [name, make(rows, clicks)]),
  [
    'MVF 0.96',
    earlyMvf(
      rows.slice(1).map((row) => row.slice(1)),
      clicks,
      '0.96',
    ),
  ],
  ['spreadsheet', rows.map((row) => [...row].join('\t').replaceAll('.', '')).join('\n')],
  ['message', `Try this:\n\`\`\`\n${rows.join('\n')}\n\`\`\`\nGood luck!`],
  ['sentence', `Try [this](${makeBoardFile('link', replay.layout).trim()}), it is fun`],
  ['json', `Here: ${JSON.stringify({ width: 9, height: 9, rows, start: null })}`],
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

/** Set FUZZ_RUNS for a longer search. */
const withRuns = (samples, runs) =>
  samples.map((sample) => [...sample, Number(process.env.FUZZ_RUNS ?? runs)]);

test.each([...withRuns(SAMPLES, 1500), ...withRuns(MORE_SAMPLES, 400)])(
  'a damaged %s file gives a playable board or a clear error',
  (format, whole, runs) => {
    const random = seeded(format);
    const seen = { boards: 0, errors: 0 };
    const messages = new Set();
    const impossible = [];
    for (let run = 0; run < runs; run++) {
      let bytes = Buffer.from(whole);
      for (let count = 1 + random(3); count > 0; count--) bytes = mutate(bytes, random);
      const file = parseFile(bytes);
      if (file instanceof FormatError) {
        seen.errors++;
        messages.add(file.message);
      } else {
        seen.boards++;
        for (const note of file.notes) messages.add(note.message);
        const { width, height, mines, bbbv, game } = describeFile(file);
        const isSound = mines + bbbv <= width * height && Number.isSafeInteger(game?.timeMs ?? 0);
        if (!isSound) impossible.push(bytes);
      }
    }
    const isClear = (message) =>
      /^[^\p{Cc}\ufffd]{15,400}$/u.test(message) && !/undefined|NaN|Infinity/.test(message);
    expect([...messages].filter((message) => !isClear(message))).toEqual([]);
    expect(impossible).toEqual([]);
    expect(Math.min(seen.boards, seen.errors)).toBeGreaterThan(10);
  },
);
