import type { Cell } from '@sappers/model';
import type { Point } from '../camera.ts';
import type { Input, KeyInput, MouseInput } from './types.ts';

/** Pixels per line, for a wheel that scrolls by lines. */
const LINE_HEIGHT = 32;
/** The longest that a browser takes to follow a release with its click. */
const CLICK_DELAY_MS = 500;

export interface InputTarget {
  /** True if the input was handled, and the browser's default action should be prevented. */
  feed(input: Input): boolean;
  cellAt(point: Point): Cell | null;
  keyTarget(): Pick<KeyInput, 'cell' | 'isCellMarked'>;
  longPressMs(): number;
}

/** Turns the browser's events on `surface` into the state machine's inputs. */
export function listen(surface: HTMLElement, target: InputTarget, signal: AbortSignal): void {
  let holdTimer = 0;
  let pointerClicksUntil = -Infinity;

  const pointOf = (event: MouseEvent): Point => {
    const { x, y } = surface.getBoundingClientRect();
    return { x: event.clientX - x, y: event.clientY - y };
  };
  const feedMouse = (type: MouseInput['type'], event: PointerEvent): void => {
    const at = pointOf(event);
    const { buttons } = event;
    target.feed({ type, buttons, at, cell: target.cellAt(at), modifier: modifierOf(event) });
  };
  const follow = (type: 'touchMove' | 'touchUp', event: PointerEvent): void => {
    if (isFinger(event)) target.feed({ type, id: event.pointerId, at: pointOf(event) });
    else feedMouse('mouse', event);
  };
  const lose = (): void => void target.feed({ type: 'lost' });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => surface.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    if (event.buttons === 0) return;
    surface.setPointerCapture(event.pointerId);
    pointerClicksUntil = Infinity;
    if (!isFinger(event)) {
      feedMouse('mouseDown', event);
      return;
    }
    // A primary pointer means that no other finger is down, even if we missed a `pointerup`.
    if (event.isPrimary) lose();
    const at = pointOf(event);
    target.feed({ type: 'touchDown', id: event.pointerId, at, cell: target.cellAt(at) });
    clearTimeout(holdTimer);
    holdTimer = window.setTimeout(() => target.feed({ type: 'hold' }), target.longPressMs());
  });
  // A second mouse button, pressed or released, arrives as a move with other `buttons`.
  on('pointermove', (event) => follow('touchMove', event));
  on('pointerup', (event) => follow('touchUp', event));
  on('pointerleave', (event) => {
    if (!isFinger(event)) lose();
  });
  on('pointercancel', lose);
  on('focusout', lose);
  window.addEventListener('blur', lose, { signal });

  on('lostpointercapture', (event) => (pointerClicksUntil = event.timeStamp + CLICK_DELAY_MS));
  // A click that follows no press comes from a screen reader or voice control.
  on('click', (event) => {
    const cell = event.target instanceof HTMLElement ? event.target.dataset.cell : undefined;
    const followsPress = event.timeStamp < pointerClicksUntil;
    if (cell && !followsPress) target.feed({ type: 'activate', cell: Number(cell) });
    pointerClicksUntil = -Infinity;
  });
  // No menu, no middle-button scrolling or pasting, and no text selection.
  for (const type of ['contextmenu', 'mousedown', 'auxclick'] as const) {
    on(type, (event) => event.preventDefault());
  }

  // Otherwise Chromium starts an invisible fling after a drag, which swallows the next tap.
  on('touchmove', (event) => event.preventDefault());

  on('wheel', (event) => {
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const isSideways = event.shiftKey && event.deltaX === 0;
    const dx = (isSideways ? event.deltaY : event.deltaX) * unit;
    const dy = isSideways ? 0 : event.deltaY * unit;
    const ctrl = event.ctrlKey || event.metaKey;
    if (target.feed({ type: 'wheel', dx, dy, ctrl, at: pointOf(event) })) event.preventDefault();
  });

  on('keydown', (event) => feedKey(target, event));
}

/** On a keyboard without Latin letters, a key is identified by its physical position. */
export const keyOf = ({ key, code }: KeyboardEvent): string =>
  /^[^\p{sc=Latin}\P{L}]$/u.test(key) ? code.replace('Key', '') : key;

export function feedKey(target: InputTarget, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const key = keyOf(event);
  const { shiftKey: shift, repeat } = event;
  if (target.feed({ type: 'key', key, shift, repeat, ...target.keyTarget() })) {
    event.preventDefault();
  }
}

const isFinger = (event: PointerEvent): boolean => event.pointerType !== 'mouse';

function modifierOf(event: MouseEvent): MouseInput['modifier'] {
  if (event.altKey) return 'alt';
  if (event.shiftKey) return 'shift';
  return event.ctrlKey ? 'ctrl' : null;
}
