// Reading files up to the size limit, and seeking in long replays.
import { execFileSync } from 'node:child_process';
import {
  finalRound,
  FormatError,
  MAX_FILE_BYTES,
  parseFile,
  Playback,
  type Replay,
} from '@sappers/formats';
import {
  cellCount,
  layFixedStart,
  type Action,
  type BoardSize,
  type ModeName,
} from '@sappers/model';
import { atMost, flags, percentile, report, rounded } from '../report.ts';
import { cpuMs } from '../sampling.ts';
import { FILES, random } from './files.ts';

const RUNS = flags.quick ? 1 : 5;
const SEEKS = flags.quick ? 30 : 300;
const MOVES = 10_000;
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

function readingMs(file: Buffer): number {
  const read = (): void => {
    const parsed = parseFile(file);
    if (parsed instanceof FormatError) throw parsed;
  };
  return percentile(
    Array.from({ length: RUNS }, () => cpuMs(read)),
    0.5,
  );
}

/** The peak resident memory of the whole `sappers inspect` process. */
function inspectMb(input: Buffer): number {
  const args = ['--import', PRINT_PEAK_MEMORY, 'dist/sappers.js', 'inspect', '-', '--json'];
  const output = execFileSync(process.execPath, args, { input, maxBuffer: 2 ** 24 });
  return Number(output.toString().trim().split('\n').at(-1)) / 1024;
}

/** Players who know the mines open or flag cells at random. */
function longReplay(mode: ModeName, size: BoardSize, players: number): Replay {
  const layout = layFixedStart(size, random);
  const seats = Array.from({ length: players }, (_, index) => index + 1);
  const actions: Action[] = [
    { type: 'begin', at: 0, seats },
    { type: 'deadline', at: 3000 },
  ];
  for (let index = 0; index < MOVES; index++) {
    const cell = random(cellCount(size));
    const move = layout.minefield.isMine(cell)
      ? ({ type: 'mark', cell, mark: 'flag' } as const)
      : ({ type: 'reveal', cell } as const);
    actions.push({ type: 'move', at: 3000 + index * 50, seat: 1 + random(players), move });
  }
  const extras = { noGuess: false, hard: false, hints: false, suddenDeath: false };
  return { settings: { mode, ...size, lives: 3, openBoards: false, ...extras }, layout, actions };
}

execFileSync(process.execPath, ['scripts/build.js']);

// Seeking goes first, so as not to be charged for collecting the large files.
const seeking = Object.entries({
  'co-op 200×200': longReplay('coop', { width: 200, height: 200, mines: 8000 }, 4),
  'race of 8, 60×40': longReplay('race', { width: 60, height: 40, mines: 400 }, 8),
  'co-op 1000×1000': longReplay('coop', { width: 1000, height: 1000, mines: 100_000 }, 4),
}).map(([name, replay]) => {
  const playback = new Playback(replay);
  const times = Array.from({ length: SEEKS }, () => cpuMs(() => playback.seek(random(MOVES))));
  return {
    replay: name,
    'from the start, ms': rounded(cpuMs(() => finalRound(replay))),
    'median seek, ms': rounded(percentile(times, 0.5)),
    'slowest seek, ms': rounded(Math.max(...times)),
  };
});
console.table(seeking);

const reading = Object.entries(FILES).map(([file, make]) => {
  const [small, full] = [make(MAX_FILE_BYTES / 4), make(MAX_FILE_BYTES)];
  readingMs(small);
  const [smallMs, fullMs] = [readingMs(small), readingMs(full)];
  return {
    file,
    '1 MB, ms': rounded(smallMs),
    '4 MB, ms': rounded(fullMs),
    growth: rounded(fullMs / smallMs / 4),
    'peak MB': rounded(inspectMb(full)),
  };
});
console.table(reading);

report([
  atMost(
    'time per byte at 4 MB, over that at 1 MB',
    Math.max(...reading.map((row) => row.growth)),
    1.5,
  ),
  atMost('peak memory to inspect 4 MB, MB', Math.max(...reading.map((row) => row['peak MB'])), 200),
  atMost(
    'slowest seek in 10,000 moves, ms',
    Math.max(...seeking.map((row) => row['slowest seek, ms'])),
    50,
  ),
]);
