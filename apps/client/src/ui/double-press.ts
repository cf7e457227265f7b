// Makes a double press on any control act once. The whole second press is dropped, because the
// first may already have put something else under it: another button, a backdrop, or the board.

/** The usual longest gap within a double click. */
const DOUBLE_MS = 500;
/** How far, in pixels, a second press may land from the first. */
const REACH = { mouse: 8, finger: 24 };

const CONTROLS = 'button, a[href], label, summary, input[type=checkbox]';
/** Where quick presses in a row are meant, as on zoom and step buttons. */
const REPEATING = '[data-repeats], sappers-board';

/** A press that acted, by a pointer at some place or by a key. */
type Press = { readonly at: number; readonly place: { x: number; y: number } | null };

export function ignoreDoublePresses(): void {
  let last: Press | null = null;
  /** Whether a second press is under way. */
  let isDropping = false;

  // Not on `window`, where an extension or a test driver may stop a press before it has acted.
  const on = <Name extends keyof DocumentEventMap>(
    name: Name,
    listener: (event: DocumentEventMap[Name]) => void,
  ): void => document.addEventListener(name, listener, { capture: true });
  const drop = (event: Event): void => {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isSoon = ({ timeStamp }: Event): boolean => timeStamp - (last?.at ?? -Infinity) < DOUBLE_MS;

  on('pointerdown', (event) => {
    const reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    const { x = Infinity, y = Infinity } = last?.place ?? {};
    isDropping = isSoon(event) && Math.hypot(event.clientX - x, event.clientY - y) <= reach;
    if (!isDropping) last = null;
    drop(event);
  });
  on('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') last = null;
    isDropping = last?.place === null && (event.repeat || isSoon(event));
    if (!isDropping) last = null;
    drop(event);
  });
  // `cancel` is how a press on its backdrop closes a dialog.
  for (const name of ['pointerup', 'mousedown', 'cancel'] as const) on(name, drop);
  on('keyup', (event) => {
    drop(event);
    isDropping = false;
  });
  on('beforeinput', () => (last = null));
  on('click', (event) => {
    drop(event);
    if (isDropping) {
      isDropping = false;
    } else if (isOnControl(event)) {
      // A click without a count comes from a key, or from a label that passes its own click on.
      if (event.detail === 0 && isSoon(event)) return;
      const place = event.detail === 0 ? null : { x: event.clientX, y: event.clientY };
      last = { at: event.timeStamp, place };
    }
  });
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && !!target.closest(CONTROLS) && !target.closest(REPEATING);
}
