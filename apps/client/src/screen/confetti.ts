import { html } from 'lit';
import { colourNumberOf } from '../board/player-colour.ts';

const PIECES = 60;

/** It falls twice, by the style sheet's animation, and is then out of sight. */
export const confetti = html`<div class="confetti" aria-hidden="true">
  ${Array.from({ length: PIECES }, (_, nth) => {
    const style = `--across: ${nth / PIECES}; --lateness: ${Math.random()}`;
    return html`<i data-player=${colourNumberOf(nth)} .style=${style}></i>`;
  })}
</div>`;
