// Reads every text of a page, and measures whether it can be seen whole.

/**
 * Each text that a player reads or hears, shadow roots included, as `{ text, where, cut }`.
 * `cut` says what keeps it from being seen whole. Left out are what the page marks as
 * `translate="no"`, such as a room's code, and what a player has typed into a field.
 */
export const textsOn = (page) => page.evaluate(readTexts);

async function readTexts() {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);

  const SPOKEN = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt'];
  /** These lists are meant to be scrolled sideways. */
  const CAROUSELS = '.standings';
  /** These have no more room to give, so what they hold must fit without scrolling. */
  const FIXED = '.prompt .words';
  const SLACK = 1.5;

  const styleOf = (element) => getComputedStyle(element);
  const nameOf = ({ localName, classList }) => [localName, ...classList].join('.');
  const lineageOf = (element) =>
    element ? [element, ...lineageOf(element.parentElement ?? element.getRootNode().host)] : [];
  const stickOut = (inner, outer) => ({
    across: Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK,
    down: Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK,
  });

  /** The box of a text's letters, without the space that its font leaves above and below them. */
  function boxOf(node) {
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const leading = parseFloat(styleOf(node.parentElement).fontSize) / 4;
    return { left, right, top: top + leading, bottom: bottom - leading };
  }

  /** Of the scripts that have spaces between their words. */
  function breaksAWord(node) {
    const range = new Range();
    return [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}/gu)].some((word) => {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      return new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1;
    });
  }

  function whatCuts(node) {
    const lineage = lineageOf(node.parentElement);
    const isForEars = lineage.some((element) => styleOf(element).clipPath === 'inset(50%)');
    if (isForEars || node.parentElement.closest('option, svg')) return null;
    if (breaksAWord(node)) return 'broken within a word';
    const box = boxOf(node);
    let mayScroll = false;
    let isAfloat = false;
    for (const element of lineage.slice(0, -1)) {
      const { display, overflowX, overflowY, position } = styleOf(element);
      if (['inline', 'contents'].includes(display)) continue;
      const { across, down } = stickOut(box, element.getBoundingClientRect());
      if (element.matches(CAROUSELS)) return null;
      if (across && (overflowX !== 'visible' || !isAfloat)) return `wider than ${nameOf(element)}`;
      mayScroll ||= overflowY === 'auto' && !element.matches(FIXED);
      if (down && !mayScroll && (overflowY !== 'visible' || !isAfloat))
        return `taller than ${nameOf(element)}`;
      isAfloat ||= position === 'absolute';
      if (position === 'fixed') break;
    }
    const screen = document.documentElement.getBoundingClientRect();
    return stickOut(box, screen).across ? 'off the screen' : null;
  }

  /** A placeholder or a chosen option has no box to measure. */
  function whatCutsIn(field, text) {
    const { paddingLeft, paddingRight, opacity } = styleOf(field);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(
      field,
      field.placeholder && '::placeholder',
    );
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const isCut = opacity !== '0' && pen.measureText(text.trim()).width > room + SLACK;
    return isCut ? `wider than ${nameOf(field)}` : null;
  }

  function scrollsSideways(element) {
    const scrolls = element === document.documentElement || styleOf(element).overflowX === 'auto';
    const isWider = element.scrollWidth > element.clientWidth + SLACK;
    return scrolls && isWider && !element.matches(CAROUSELS);
  }

  function* textsIn(element) {
    const isShown =
      element.checkVisibility({ visibilityProperty: true }) || element.matches('option');
    if (!element.translate && element instanceof HTMLElement) return;
    if (!isShown && styleOf(element).display !== 'contents') return;
    const where = lineageOf(element).slice(0, 4).reverse().map(nameOf).join(' ');
    const found = (text, cut = null) => ({ text: text.trim(), where, cut });
    if (scrollsSideways(element)) yield found('', 'scrolls sideways');
    for (const name of SPOKEN.filter((name) => element.hasAttribute(name)))
      yield found(element.getAttribute(name));
    const inField = element.placeholder || element.selectedOptions?.[0]?.text;
    if (inField && (element.selectedOptions?.[0] ?? element).translate)
      yield found(inField, whatCutsIn(element, inField));
    for (const node of (element.shadowRoot ?? element).childNodes) {
      if (node instanceof Element) yield* textsIn(node);
      else if (node instanceof Text && node.data.trim()) yield found(node.data, whatCuts(node));
    }
  }

  return [
    { text: document.title, where: 'title', cut: null },
    ...textsIn(document.documentElement),
  ];
}
