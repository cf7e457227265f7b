import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function referencePath(...names) {
  const folder = process.env.SAPPERS_REFERENCE_DATA;
  if (!folder) throw new Error('Set SAPPERS_REFERENCE_DATA to the folder of reference data.');
  return join(folder, ...names);
}

export function readJsonLines(...names) {
  const lines = readFileSync(referencePath(...names), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}
