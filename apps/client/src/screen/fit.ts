const SMALLEST = 0.1;
const STEPS = 6;

/** What each group held when it was last fitted, by its first box. */
const fitted = new WeakMap<Element, string>();

/**
 * Sets `--fit` on these boxes to the largest value up to 1 at which each holds its one child.
 * The style sheet multiplies a font size by it, since no style can shrink text to fit.
 */
export function fit(boxes: readonly HTMLElement[]): void {
  const [first] = boxes;
  if (!first) return;
  const contents = boxes.map(
    (box) =>
      `${box.clientWidth} ${box.clientHeight} ${box.textContent.length} ${box.querySelectorAll('*').length}`,
  );
  const state = [document.fonts.status, ...contents].join();
  if (fitted.get(first) === state) return;
  fitted.set(first, state);

  const fitsAt = (scale: number): boolean => {
    for (const box of boxes) box.style.setProperty('--fit', String(scale));
    return boxes.every(holdsItsChild);
  };
  if (fitsAt(1)) return;
  let [small, large] = [SMALLEST, 1];
  for (let step = 0; step < STEPS; step++) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

function holdsItsChild({ firstElementChild: child, clientWidth, clientHeight }: Element): boolean {
  return !child || (child.clientHeight <= clientHeight && child.scrollWidth <= clientWidth);
}
