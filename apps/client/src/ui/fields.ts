import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Labelled {
  readonly label: string;
  readonly detail: string;
}

export function toggle(
  { label, detail }: Labelled,
  checked: boolean,
  onChange: (checked: boolean, from: HTMLElement) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) onChange(target.checked, target);
  };
  return html`<label class="switch">
    <span><b>${label}</b> <span class="soft">${detail}</span></span>
    <input type="checkbox" role="switch" .checked=${live(checked)} @change=${changed} />
  </label>`;
}

/** A listener that passes on what an input or a select now holds. */
export function withValue(use: (value: string) => void): (event: Event) => void {
  return ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
      use(target.value);
  };
}

/** A listener for a form of one field, which stays on the page. */
export function withSubmitted(use: (field: HTMLInputElement) => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const field = event.target instanceof Element && event.target.querySelector('input');
    if (field) use(field);
  };
}
