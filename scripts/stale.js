import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Whether `product` is missing, or older than anything in `sources`.
 * @param {string} product
 * @param {string[]} sources Files and folders.
 * @returns {boolean}
 */
export function isStale(product, sources) {
  if (!existsSync(product)) return true;
  const madeAt = statSync(product).mtimeMs;
  return sources.some((source) => changedSince(source, madeAt));
}

/**
 * @param {string} path
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(path, time) {
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  if (!stats.isDirectory()) return false;
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return names.some((name) => changedSince(join(path, name), time));
}
