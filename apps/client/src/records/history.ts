import type { History } from '@sappers/protocol';
import { fetchHistory, fetchHistoryCsv } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BASE } from '../app/router.ts';
import { save } from '../files/save.ts';
import type { Wording } from '../language/translated.ts';
import { requestFailure } from '../strings/errors.ts';
import { progress } from '../strings/progress.ts';
import { records } from '../strings/records.ts';
import { icon, type IconName } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { toast } from '../ui/toast.ts';
import { failureWithRetry } from './failure.ts';
import { roundLine } from './round-line.ts';

const text = records.page;

/** All of a player's rounds, a page at a time. */
@customElement('sappers-history')
export class HistoryElement extends LightElement {
  /** Set once, before the first render. */
  @property({ attribute: false }) token = '';
  @state() private page: History | null = null;
  /** The cursors that led from the first page to this one. */
  @state() private path: readonly string[] = [];
  @state() private failure: Wording | null = null;
  @state() private isExporting = false;
  #latestTurn = 0;

  protected override firstUpdated(): void {
    void this.#turnTo([]);
  }

  protected override render(): TemplateResult {
    const { page, path } = this;
    const tools = html`<button
        class="button small"
        aria-busy=${this.isExporting}
        @click=${() => this.#export()}
      >
        ${progress.export}
      </button>
      ${this.#pager('back', progress.newer, path.length > 0 ? path.slice(0, -1) : null)}
      ${this.#pager('forward', progress.older, page?.next ? [...path, page.next] : null)}`;
    return html`<div class="row heading">
        <h2>${text.recent}</h2>
        ${page?.rounds.length ? tools : nothing}
      </div>
      ${this.#rounds()}`;
  }

  #rounds(): unknown {
    if (this.failure !== null) return failureWithRetry(this.failure(), () => void this.#turnTo([]));
    if (!this.page) return nothing;
    if (this.page.rounds.length > 0)
      return html`<ol>
        ${this.page.rounds.map(roundLine)}
      </ol>`;
    return html`<p class="soft">${text.empty}</p>
      <div class="row"><a class="button primary" href=".">${text.play}</a></div>`;
  }

  #pager(shape: IconName, label: string, path: readonly string[] | null): TemplateResult {
    return html`<button
      class="button small icon-only"
      aria-label=${label}
      title=${label}
      data-repeats
      ?disabled=${!path}
      @click=${() => path && this.#turnTo(path)}
    >
      ${icon(shape)}
    </button>`;
  }

  async #turnTo(path: readonly string[]): Promise<void> {
    const turn = ++this.#latestTurn;
    try {
      const page = await fetchHistory(BASE, this.token, path.at(-1));
      if (turn === this.#latestTurn) [this.page, this.path, this.failure] = [page, path, null];
    } catch (error) {
      if (this.page) toast(requestFailure(error));
      else this.failure = () => requestFailure(error);
    }
  }

  async #export(): Promise<void> {
    if (this.isExporting) return;
    this.isExporting = true;
    try {
      save(await fetchHistoryCsv(BASE, this.token), 'sappers-rounds.csv');
    } catch (error) {
      toast(requestFailure(error));
    }
    this.isExporting = false;
  }
}
