// What the page says in a language, for tests that know only its English.
import { readFileSync } from 'node:fs';
import { parseXliff } from '../../apps/client/xliff.ts';

/** As its translator left them: each with an `id`, an English `source` and a `target`. */
export function translationsOf(tag) {
  const read = (name) =>
    parseXliff(readFileSync(`apps/client/src/locales/${name}.xlf`, { encoding: 'utf8' }));
  return tag === 'en' ? read('de').map((unit) => ({ ...unit, target: unit.source })) : read(tag);
}

/** The address of a language's script. */
export const scriptOf = (tag) => new RegExp(`/assets/(locale-)?${tag}-[\\w-]{8}\\.js$`);

/** A pair for `visit`'s `routes`, which puts these translations in the place of a language's own. */
export function serving(tag, translations) {
  const templates = Object.fromEntries(translations.map(({ id, target }) => [id, target]));
  const body = `export const templates = ${JSON.stringify(templates)};`;
  return [scriptOf(tag), (route) => route.fulfill({ contentType: 'text/javascript', body })];
}

/** Gives a pattern for what an English message has become. A `{placeholder}` matches anything. */
export function patternsFor(translations) {
  return (english) => {
    const targets = translations.filter(({ source }) => source === english);
    if (targets.length === 0) throw new Error(`The page has no message "${english}".`);
    const patterns = targets.map(({ target }) =>
      target
        .replace(/[.*+?^$()|[\]\\/]/g, '\\$&')
        .replace(/\{\w+\}/g, '.+')
        .replace(/\s/g, '\\s'),
    );
    return new RegExp(patterns.join('|'));
  };
}
