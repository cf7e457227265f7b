import { fetchServerInfo } from '@sappers/sdk';
import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { offline } from '../strings/offline.ts';
import { LightElement } from '../ui/light-element.ts';
import './offline-notice.css';
import { BASE } from './router.ts';
import { serverInfo } from './server-info.ts';

const RETRY_MS = 5000;

/** For a page that needs the server: says when that is away, and leads to Solo. */
@customElement('sappers-offline-notice')
export class OfflineNotice extends LightElement {
  @state() private isCutOff = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override firstUpdated(): void {
    this.role = 'status';
    for (const name of ['online', 'offline'])
      window.addEventListener(name, () => void this.#check(), { signal: this.whileConnected });
    void this.#check();
  }

  protected override render(): unknown {
    if (!this.isCutOff) return nothing;
    return html`<div class="card">
      <p>${offline.text}</p>
      <a class="button primary" href="solo">${offline.playSolo}</a>
    </div>`;
  }

  /** The browser's word isn't enough: a server on this machine answers with no network. */
  async #check(): Promise<void> {
    // Without the service worker, Solo's page could not be loaded either.
    const hasWorker = 'serviceWorker' in navigator && navigator.serviceWorker.controller;
    if (!this.isConnected || !hasWorker) return;
    const answer = navigator.onLine ? serverInfo() : fetchServerInfo(BASE).catch(() => null);
    this.isCutOff = (await answer) === null;
    clearTimeout(this.#timer);
    if (this.isCutOff) this.#timer = setTimeout(() => void this.#check(), RETRY_MS);
  }
}
