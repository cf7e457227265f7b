// The server beside its peers, all on loopback. This process is the load. It prints Markdown.
import { cpus } from 'node:os';
import { flags, type Target } from './report.ts';
import { openStore, type Store } from './server/databases.ts';
import { markdownTable, type Findings } from './server/findings.ts';
import { capacity } from './server/parts/capacity.ts';
import { roomOfAHundred, roomsOfEight, tenTimes } from './server/parts/cpu.ts';
import { cursors } from './server/parts/cursors.ts';
import { memory } from './server/parts/memory.ts';
import { flood, lonePlayer, storedRoom } from './server/parts/waits.ts';
import { installPeers } from './server/relays.ts';
import { RAISED_LIMITS } from './server/sappers.ts';

const PARTS = new Map<string, (store: Store) => Promise<Findings | null>>([
  ['rooms', roomsOfEight],
  ['hundred', roomOfAHundred],
  ['capacity', capacity],
  ['scale', tenTimes],
  ['lone', lonePlayer],
  ['flood', flood],
  ['stored', storedRoom],
  ['memory', memory],
  ['cursors', cursors],
]);
const MOST_MINUTES_PER_PART = 5;

const chosen = (flags.only?.split(',') ?? [...PARTS.keys()]).map((name) => {
  const part = PARTS.get(name);
  if (!part) throw new Error(`--only takes any of ${[...PARTS.keys()].join(', ')}, not ${name}.`);
  return { name, part };
});

installPeers();
const store = await openStore(flags.store);
const machine = `${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`;
console.log(`${store.name}, Node ${process.version}, ${machine}. Figures: median (least–most).`);
console.log(`Raised limits: ${Object.keys(RAISED_LIMITS).join(', ')}.`);

const targets: Target[] = [];
try {
  for (const { name, part } of chosen) {
    const findings = await inTime(name, part(store));
    if (!findings) continue;
    console.log(`\n### ${findings.title}\n\n${markdownTable(findings.rows)}`);
    targets.push(...findings.targets);
  }
  const rows = targets.map(({ name, value, target, met }) => {
    return { what: name, measured: value, target, met: met ? 'yes' : '**no**' };
  });
  console.log(`\n### Targets\n\n${markdownTable(rows)}`);
  if (flags.json) console.log(JSON.stringify({ targets }));
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await store.close();
// Any server that a failed part has left behind ends with this process.
process.exit();

function inTime<Result>(name: string, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`"${name}" has run out of time.`));
    setTimeout(giveUp, MOST_MINUTES_PER_PART * 60_000).unref();
    work.then(resolve, reject);
  });
}
