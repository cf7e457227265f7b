import { topDialog } from '../ui/top-dialog.ts';
import type { UpdatePlayhead } from './controls.ts';
import type { Playhead } from './playhead.ts';

interface Key {
  readonly change: (playhead: Playhead) => void;
  /** The controls that have their own use for the key. */
  readonly usedBy: string;
}

const KEYS: Partial<Record<string, Key>> = {
  ' ': { change: (playhead) => playhead.toggle(), usedBy: 'button, select' },
  ArrowLeft: { change: (playhead) => playhead.back(), usedBy: 'select, sappers-board' },
  ArrowRight: { change: (playhead) => playhead.forward(), usedBy: 'select, sappers-board' },
};

/**
 * Space and the side arrows work anywhere on the page. A control keeps them for itself only if it
 * was reached with Tab: one that was merely clicked last does not.
 */
export function controlByKeys(updatePlayhead: UpdatePlayhead, signal: AbortSignal): void {
  let wasClicked = false;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') wasClicked = false;
    const key = KEYS[event.key];
    if (!key || topDialog() || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLElement && event.target.matches(key.usedBy)) {
      if (!wasClicked) return;
      // Or a button would act when the key comes up.
      event.target.blur();
    }
    event.preventDefault();
    event.stopPropagation();
    updatePlayhead(key.change);
  };
  // On `window` these would come before `ignoreDoublePresses`, and hear the presses that it drops.
  document.addEventListener('pointerdown', () => (wasClicked = true), { signal, capture: true });
  document.addEventListener('keydown', onKey, { signal, capture: true });
}
