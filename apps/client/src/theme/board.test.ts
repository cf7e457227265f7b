import { readFileSync } from 'node:fs';
import * as culori from 'culori';
import { describe, expect, test } from 'vitest';

const css = readFileSync(new URL('board.css', import.meta.url), 'utf8');

function declared(theme) {
  const selector = theme === 'light' ? ':root' : `\\[data-theme='${theme}'\\]`;
  const [, block] = new RegExp(`${selector} {(.*?)}`, 's').exec(css);
  return Object.fromEntries([...block.matchAll(/--(.+): (.+);/g)].map((match) => match.slice(1)));
}

const SIGHTS = {
  'full colour vision': (colour) => colour,
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
const ONE_TO_EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

describe.each(['light', 'dark', 'classic'])('the %s theme', (name) => {
  const theme = { ...declared('light'), ...declared(name) };
  const contrast = (a, b) => culori.wcagContrast(theme[a], theme[b]);

  // The classic grey allows only the contrast that is asked of large, bold text.
  test.each(ONE_TO_EIGHT)('sets the number %i off from an open cell', (number) => {
    expect(contrast(`number-${number}`, 'cell-open')).toBeGreaterThan(name === 'classic' ? 3 : 4.5);
  });

  test.each(ONE_TO_EIGHT)("makes an initial readable on player %i's colour", (seat) => {
    expect(contrast(`player-${seat}`, 'player-ink')).toBeGreaterThan(4.5);
  });

  test.each(['board-focus', 'board-second', 'board-safe', 'board-danger', 'board-ink'])(
    'shows %s on hidden and on open cells',
    (token) => {
      expect(Math.min(contrast(token, 'tile'), contrast(token, 'cell-open'))).toBeGreaterThan(3);
    },
  );

  test.each(Object.keys(SIGHTS))('keeps every two players apart with %s', (sight) => {
    const seen = ONE_TO_EIGHT.map((seat) =>
      culori.clampRgb(SIGHTS[sight](culori.parse(theme[`player-${seat}`]))),
    );
    const difference = culori.differenceCiede2000();
    const gaps = seen.flatMap((a, index) => seen.slice(0, index).map((b) => difference(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });
});
