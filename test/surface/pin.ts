import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/**
 * Compares a text with its file, as a snapshot. `--update` may add to the file, but this fails first
 * if anything that the file promises has gone. `path` is from the project's root.
 */
export async function expectPinned(path, text, promisesIn) {
  const kept = new Set(promisesIn(text));
  const gone = promisesIn(readFileSync(path, 'utf8')).filter((promise) => !kept.has(promise));
  expect(gone, `${path} may only gain`).toEqual([]);
  await expect(text).toMatchFileSnapshot(`../../${path}`);
}

/** Each line of a listing, with the heading that it stands under. */
export function promisesInListing(text) {
  let heading = '';
  return text.split('\n').map((line) => {
    if (/^(#|Usage:) /.test(line)) heading = line;
    return `${heading} > ${line}`;
  });
}

/** Prose, and the lists of known values that a schema gives in order to allow all others. */
const NO_PROMISE = ['description', 'summary', 'not'];

/** Each value in a JSON Schema or an OpenAPI file, with the path that leads to it. */
export function promisesInSchemas(text) {
  return promisesAt('', JSON.parse(text));
}

function promisesAt(path, value) {
  if (typeof value !== 'object' || value === null) return [`${path}: ${value}`];
  if (Array.isArray(value))
    return value.flatMap((item) => promisesAt(`${path}[${nameOf(item)}]`, item));
  const isKeyword = !path.endsWith('/properties');
  return Object.entries(value)
    .filter(([key]) => !(isKeyword && NO_PROMISE.includes(key)))
    .flatMap(([key, inner]) => promisesAt(`${path}/${key}`, inner));
}

/** A list may gain items anywhere, so a union's member goes by its tag, and a parameter by its name. */
function nameOf(item) {
  const tag = Object.values(item?.properties ?? {}).find((field) => 'const' in field);
  return tag?.const ?? item?.name ?? '';
}
