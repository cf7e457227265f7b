/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;
const WORDS_PER_FILL = 1024;

/** Makes a `Random` from a source of random bits, such as `crypto.getRandomValues`. */
export function randomFrom(fill: (words: Uint32Array<ArrayBuffer>) => unknown): Random {
  const words = new Uint32Array(WORDS_PER_FILL);
  let used = words.length;
  return (bound) => {
    const share = Math.floor(WORD_RANGE / bound);
    for (;;) {
      if (used === words.length) {
        fill(words);
        used = 0;
      }
      // Words past the last whole share would favour some results, so they are drawn again.
      const result = Math.floor((words[used++] ?? 0) / share);
      if (result < bound) return result;
    }
  };
}
