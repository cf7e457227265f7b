// A process of its own, so that its work is not taken for the server's delay.
import { constants, setPriority } from 'node:os';
import { HOARDS, NUISANCES } from './nuisances.ts';

const LONGEST_LIFE_MS = 120_000;
const [name = '', url = ''] = process.argv.slice(2);

// A real one has a machine of its own, so this one gets only the CPU that the server leaves.
setPriority(constants.priority.PRIORITY_LOW);
setTimeout(() => process.exit(), LONGEST_LIFE_MS);
console.log('begun');
await (NUISANCES[name] ?? HOARDS[name])?.(url);
