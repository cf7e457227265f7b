import { html, type TemplateResult } from 'lit';
import { site } from '../strings/site.ts';

/** In the place of something that could not be fetched. */
export function failureWithRetry(reason: string, retry: () => void): TemplateResult {
  return html`<p role="alert">${reason}</p>
    <div class="row"><button class="button" @click=${retry}>${site.retry}</button></div>`;
}
