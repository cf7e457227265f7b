// Markdown's code fences, which set a board apart from the text around it.

export const FENCE = '```';

/** A fence with its language. A word that starts with cells' symbols may be a row, and stays. */
const WITH_LANGUAGE =
  /^[ \t]{0,9}(?:```|~~~)(?![bfmoqwx]{2}|[bfmoqwx]\b|.[bfmoqwx]{2})[a-z]{1,20}[ \t]{0,9}$/gm;

/** Writes every fence as `FENCE`, and drops the backticks of inline code. */
export function withPlainFences(text: string): string {
  return text
    .replace(WITH_LANGUAGE, FENCE)
    .replace(/````+|~~~+/g, FENCE)
    .replace(/(?<!`)``?(?!`)/g, '');
}

export const withoutFences = (text: string): string => text.replaceAll(FENCE, '');
