// Keeps the tables in `strings/` in the language that is shown.
import type { Language } from './languages.ts';

/** A text that is kept for later, and worded when it is drawn, since the language may change. */
export type Wording = () => string;

let shown: Language = 'en';
const updates: (() => void)[] = [];

export const shownLanguage = (): Language => shown;

/** For what is costly to word: it is made once for each language that it is needed in. */
export function perLanguage<Made>(make: (language: Language) => Made): () => Made {
  const made: Partial<Record<Language, Made>> = {};
  return () => (made[shown] ??= make(shown));
}

/** A table of texts, which is filled anew whenever the language changes. */
export function translated<Table extends object>(makeTable: () => Table): Table {
  const table = makeTable();
  updates.push(() => copyInto(table, makeTable()));
  return table;
}

/** Call it once `msg` answers in the new language. */
export function translateTables(language: Language): void {
  shown = language;
  for (const update of updates) update();
}

/** Inner tables are kept too, since other files hold on to them. */
function copyInto(table: object, texts: object): void {
  for (const key of Object.keys(texts)) {
    const inner: unknown = Reflect.get(table, key);
    const value: unknown = Reflect.get(texts, key);
    if (isTable(inner) && isTable(value)) copyInto(inner, value);
    else Reflect.set(table, key, value);
  }
}

const isTable = (value: unknown): value is object => typeof value === 'object' && value !== null;
