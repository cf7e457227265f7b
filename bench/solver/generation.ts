import { spawnSync } from 'node:child_process';
import { cellCount, makeSizeText, PRESETS, type BoardSize } from '@sappers/model';
import { generateNoGuess } from '@sappers/solver';
import { atMost, flags, rounded, type Target } from '../report.ts';
import { cpuMs, seededRandom } from '../sampling.ts';

const PEER = process.env.SGT_MINES ?? '/usr/games/sgt-mines';
const LARGE = { width: 100, height: 100, mines: 2000 };
const VAST = { width: 1000, height: 1000, mines: 206_250 };
const RUNS = [
  { size: PRESETS.intermediate, boards: 2000 },
  { size: PRESETS.expert, boards: 1000 },
  { size: PRESETS.evil, boards: 600 },
  { size: { width: 30, height: 16, mines: 170 }, boards: 100 },
  { size: LARGE, boards: 40 },
];

function oursMs(size: BoardSize, boards: number, hard = false): number {
  const random = seededRandom(makeSizeText(size));
  const total = cpuMs(() => {
    for (let board = 0; board < boards; board++) generateNoGuess(size, { hard, random });
  });
  return total / boards;
}

function peerMs({ width, height, mines }: BoardSize, boards: number): number {
  const script = 'TIMEFORMAT="%U %S"; time "$0" --generate "$1" "$2" > /dev/null';
  const args = ['-c', script, PEER, String(boards), `${width}x${height}n${mines}#1`];
  const env = { ...process.env, LC_ALL: 'C' };
  const { status, stderr } = spawnSync('bash', args, { encoding: 'utf8', env });
  if (status !== 0) throw new Error(`Install sgt-puzzles, or set SGT_MINES. ${stderr}`);
  const [user = NaN, system = NaN] = stderr.trim().split(' ').map(Number);
  return ((user + system) * 1000) / boards;
}

export function measureGeneration(): Target[] {
  const vastMs = oursMs(VAST, flags.quick ? 1 : 5);
  const peakMb = process.resourceUsage().maxRSS / 1024;
  const runs = RUNS.map(({ size, boards: all }) => {
    const boards = flags.quick ? all / 4 : all;
    const hard = oursMs(size, Math.ceil(boards / 5), true);
    return { size, ours: oursMs(size, boards), peer: peerMs(size, boards), hard };
  });

  console.log('CPU per no-guess board, in ms');
  console.table([
    ...runs.map(({ size, ours, peer, hard }) => ({
      board: makeSizeText(size),
      sappers: rounded(ours),
      'sgt-mines': rounded(peer),
      'sappers, hard': rounded(hard),
    })),
    { board: makeSizeText(VAST), sappers: rounded(vastMs) },
  ]);
  const peerPerCell = (runs.find(({ size }) => size === LARGE)?.peer ?? NaN) / cellCount(LARGE);
  return [
    ...runs.map(({ size, ours, peer }) =>
      atMost(`${makeSizeText(size)}: CPU as a share of sgt-mines'`, ours / peer, 0.5),
    ),
    atMost(
      "1000x1000: CPU per cell as a share of sgt-mines' 100x100",
      vastMs / cellCount(VAST) / peerPerCell,
      1,
    ),
    atMost('1000x1000: peak memory, MB', peakMb, 300),
  ];
}
