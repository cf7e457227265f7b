import { DOMParser } from '@xmldom/xmldom';
import type { Plugin } from 'vite';

export interface Translation {
  readonly id: string;
  readonly source: string;
  /** Empty until somebody translates it. */
  readonly target: string;
}

export function parseXliff(xml: string): Translation[] {
  const file = new DOMParser({ errorHandler: fail }).parseFromString(xml);
  return Array.from(file.getElementsByTagName('trans-unit'), (unit) => {
    const textOf = (tag: string): string => unit.getElementsByTagName(tag)[0]?.textContent ?? '';
    return {
      id: unit.getAttribute('id') ?? '',
      source: textOf('source'),
      target: textOf('target'),
    };
  });
}

function fail(_level: string, problem: string): never {
  throw new Error(problem);
}

/** Lets the page import a translator's file, so that no generated copy has to be kept in step. */
export function xliffModules(): Plugin {
  return {
    name: 'xliff-modules',
    transform: {
      filter: { id: /\.xlf$/ },
      handler(xml) {
        const templates = Object.fromEntries(parseXliff(xml).map(({ id, target }) => [id, target]));
        return { code: `export const templates = ${JSON.stringify(templates)};`, moduleType: 'js' };
      },
    },
  };
}
