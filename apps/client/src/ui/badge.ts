import type { Seat } from '@sappers/model';
import { html, type TemplateResult } from 'lit';
import { colourIndexOf, initialOf } from '../board/player-colour.ts';
import './badge.css';

/** For a `data-player` attribute, which sets `--player` to the seat's colour. */
export const colourOf = (seat: Seat): number => colourIndexOf(seat) + 1;

/** A player's initial on their colour, as on their flags. The name must stand beside it. */
export function badge(seat: Seat, name: string): TemplateResult {
  return html`<span
    class="badge"
    data-player=${colourOf(seat)}
    data-initial=${initialOf(name)}
    aria-hidden="true"
  ></span>`;
}
