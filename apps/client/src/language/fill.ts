// Puts values into a message. Messages are in ICU MessageFormat, of which this reads the part that
// we use: a whole parser would add 10 KB to every page. A test compares the two on every message.
import { figure, pluralRules } from './formats.ts';
import { directionOf } from './languages.ts';
import { shownLanguage } from './translated.ts';

export type Values = Readonly<Record<string, string | number>>;

/** `{name}`, or `{count, plural, one {# mine} other {# mines}}`. A form may hold a `{name}`. */
const PLACEHOLDER = /\{(\w+)(?:, *(plural|selectordinal),((?:[^{}]+\{(?:[^{}]|\{\w+\})*\})+))?\}/g;
const FORM = /([=\w]+) *\{((?:[^{}]|\{\w+\})*)\}/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ARABIC_WORDS = /^[\u0621-\u0652 ]+$/;

/** Keeps a name that is written in one direction from scrambling a sentence in the other. */
export function isolated(text: string): string {
  // Arabic words in an Arabic sentence are left free to join the article or preposition before them.
  const isAtRisk =
    directionOf(shownLanguage()) === 'rtl' ? !ARABIC_WORDS.test(text) : RIGHT_TO_LEFT.test(text);
  return isAtRisk ? `\u2068${text}\u2069` : text;
}

/** Numbers are written as the language writes them. A value's own text is never read as syntax. */
export function fill(message: string, values: Values): string {
  return message.replace(PLACEHOLDER, (whole, name: string, kind?: string, forms?: string) => {
    const value = values[name] ?? whole;
    if (typeof value === 'string') return isolated(value);
    // A minus sign brings a direction of its own.
    const number = value < 0 ? isolated(figure(value)) : figure(value);
    if (forms === undefined) return number;
    const category = pluralRules()[kind === 'plural' ? kind : 'selectordinal'].select(value);
    const texts = new Map(Array.from(forms.matchAll(FORM), ([, form, text]) => [form, text]));
    const text = texts.get(`=${value}`) ?? texts.get(category) ?? texts.get('other') ?? '';
    return fill(text.replaceAll('#', number), values);
  });
}
