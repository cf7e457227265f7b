// A made-up language: English, 40% longer, with an acute accent in every word.
import { translationsOf } from './translations.ts';

const GROWTH = 1.4;
/** The page's own font has all of these, so their widths are the same on every machine. */
const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', y: 'ý' };
export const PSEUDO_WORD = /[áéíóúý]/;

/** `{name}`, the head of a plural, or the name of one of its forms. */
const ICU_SYNTAX = /(\{\w+\}|\{\w+, *\w+,|(?<=[,}] *)(?:=\d+|zero|one|two|few|many|other) *\{)/;

/** `Play {game}` becomes `Pláýéé {game}`. */
export function pseudo(message) {
  const parts = message.split(ICU_SYNTAX);
  return parts.map((part, index) => (index % 2 === 0 ? lengthened(part) : part)).join('');
}

/** Each word grows for itself and for the spaces and signs around it. */
function lengthened(text) {
  let added = 0;
  return text.replace(/([a-z]+)([^a-z]*)/gi, (whole, word, after, at) => {
    const accented = word.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel]);
    const due = Math.round((at + whole.length) * (GROWTH - 1)) - added;
    const padding = Math.max(due, accented === word ? 1 : 0);
    added += padding;
    return accented + 'é'.repeat(padding) + after;
  });
}

export const pseudoTranslations = () =>
  translationsOf('en').map((unit) => ({ ...unit, target: pseudo(unit.source) }));
