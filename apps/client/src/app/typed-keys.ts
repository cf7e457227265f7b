import { findKeyInLink } from '@sappers/protocol';
import { beginsKey } from './key-text.ts';
import { currentPath, isStreaming, watchStreaming } from './router.ts';

/** In streamer mode, shows a field as dots while it holds a play link or code, or part of one. */
export function concealTypedKeys(signal: AbortSignal): void {
  const conceal = (): void => {
    const key = findKeyInLink(currentPath());
    const fields = document.querySelectorAll<HTMLInputElement>('.field:not([readonly], select)');
    for (const field of fields) {
      field.toggleAttribute('data-concealed', isStreaming() && beginsKey(field.value, key));
    }
  };
  document.addEventListener('input', conceal, { signal });
  watchStreaming(conceal, signal);
}
