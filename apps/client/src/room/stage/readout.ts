import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import type { Reading } from '../modes/panel.ts';
import './readout.css';

/** The row of figures over the board. */
export function readout(readings: readonly Reading[]): TemplateResult {
  const items = readings.map(
    ({ icon: shape, label, value, urgent }) =>
      html`<div class=${urgent ? 'urgent' : ''}>
        <dt>${icon(shape)}<span>${label}</span></dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="readout">${items}</dl>`;
}
