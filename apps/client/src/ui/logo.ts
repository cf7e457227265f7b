import { html } from 'lit';

/** A raised tile with a flag on it. */
export const logo = html`<img class="logo" src="favicon.svg" alt="" width="32" height="32" />`;
