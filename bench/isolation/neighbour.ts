// A process of its own, so that its work is not taken for the server's delay.
import { NUISANCES } from './nuisances.ts';

const LONGEST_LIFE_MS = 50_000;
const [name = '', url = ''] = process.argv.slice(2);

setTimeout(() => process.exit(), LONGEST_LIFE_MS);
console.log('begun');
await NUISANCES[name]?.(url);
