import { preferences } from '../preferences/preferences.ts';
import type { Sound } from './synthesiser.ts';

/** Plays a sound if they are on. The synthesiser is fetched with the first one. */
export function playSound(sound: Sound): void {
  // Before the first gesture a browser keeps sounds back, and would play them all at once later.
  const mayPlay = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  if (!preferences().sound || !mayPlay || document.hidden) return;
  import('./synthesiser.ts')
    .then(({ synthesise }) => synthesise(sound))
    .catch(() => {
      // Offline or without audio, the game is the same, only silent.
    });
}
