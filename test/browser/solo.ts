import { HIDDEN, makeCellName, PRESETS } from '@sappers/model';
import { solve } from '@sappers/solver';
import { buttonOf, cellOf } from '../support/browser.ts';
import { open, playable, sees } from './rooms.ts';

export const labelsOf = (page) =>
  page.locator('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Reveals the marked start of a no-guess board. */
export async function begin(page) {
  await playable(page);
  await open(
    page,
    (await cellOf(page, '\\w+', '.*start here').getAttribute('aria-label')).slice(0, 2),
  );
}

/** The hidden cells of a Beginner board that have this chance of a mine, by what the page shows. */
async function cellsWithRisk(page, risk) {
  const faces = (await labelsOf(page)).map((label) => label.split(', ')[1].replace('empty', '0'));
  const cells = Uint8Array.from(faces, (face) => (/^\d$/.test(face) ? Number(face) : HIDDEN));
  const { probabilities } = solve({ ...PRESETS.beginner, cells });
  return [...cells.keys()]
    .filter((cell) => cells[cell] === HIDDEN && probabilities[cell] === risk)
    .map((cell) => makeCellName(PRESETS.beginner, cell));
}

/** Clears a no-guess Beginner board that has been begun. */
export async function win(page) {
  let safe;
  while ((safe = await cellsWithRisk(page, 0)).length > 0) {
    // A flood may have opened the later ones by now. A click on those does nothing.
    const boxes = await Promise.all(safe.map((name) => cellOf(page, name).boundingBox()));
    for (const { x, y, width } of boxes) await page.mouse.click(x + width / 2, y + width / 2);
    await cellOf(page, safe.at(-1), '(?!hidden)').waitFor();
  }
  await sees(page, 'Board cleared!');
}

/** Plays a no-guess Beginner board that has been begun until a mine is proven, and reveals that. */
export async function lose(page) {
  let mine;
  while (!(mine = (await cellsWithRisk(page, 1))[0]))
    await open(page, (await cellsWithRisk(page, 0))[0]);
  await open(page, mine);
  await buttonOf(page, 'Review').waitFor();
}

export const roundsIn = (page, title) =>
  page.locator('.card', { has: page.getByRole('heading', { name: title }) }).getByRole('listitem');

export async function goToYourGames(page) {
  await buttonOf(page, 'Menu').click();
  await page.getByRole('link', { name: 'Your games' }).click();
}
