// Two players of one name are told apart by a number: "Sam" and "Sam (2)".

export const numberedName = (name: string, namesake: number): string =>
  name !== '' && namesake > 1 ? `${name} (${namesake})` : name;

/** Names that differ only in case, in width or by invisible signs read as the same. */
const readingOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, '');

/** The lowest number with which this name reads like none of the others. */
export function freeNamesake(name: string, others: readonly string[]): number {
  const taken = new Set(others.map(readingOf));
  let namesake = 1;
  while (name !== '' && taken.has(readingOf(numberedName(name, namesake)))) namesake++;
  return namesake;
}
