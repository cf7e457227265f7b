import { html, type TemplateResult } from 'lit';
import './figure-list.css';

/** Figures under their labels, three to a row. */
export function figureList(
  figures: readonly (readonly [string, string | TemplateResult])[],
): TemplateResult {
  const items = figures.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="figure-list">${items}</dl>`;
}
