import type { RoomSummary } from '@sappers/protocol';
import { ApiError } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keepFresh } from '../app/keep-fresh.ts';
import { RoomOpener } from '../app/room-opener.ts';
import { challengeText } from '../strings/challenge.ts';
import { requestFailure } from '../strings/errors.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading, message } from '../ui/message.ts';
import './try-page.css';

const REFRESH_MS = 15_000;
const NO_SUCH_BOARD = [400, 403, 404];

/** What a challenge's page and the daily board's share: they stay fresh, and lead to one try. */
export abstract class TryPage<Board> extends LightElement {
  @state() private board: Board | null = null;
  @state() private failure: { error: unknown } | null = null;
  readonly #opener = new RoomOpener(this);

  protected abstract fetchBoard(): Promise<Board>;
  protected abstract renderBoard(board: Board): TemplateResult;
  /** The page for an address that names no board. */
  protected abstract renderMissing(): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('try-page');
    keepFresh(() => this.#load(), REFRESH_MS, this.whileConnected);
  }

  protected override render(): TemplateResult {
    const { board, failure } = this;
    const stale = html`<p class="notice">${challengeText.stale}</p>`;
    const error = failure?.error;
    if (error instanceof ApiError && NO_SUCH_BOARD.includes(error.status))
      return this.renderMissing();
    if (board) return html`${this.renderBoard(board)} ${failure ? stale : nothing}`;
    if (!failure) return loading();
    const actions = html`<button class="button primary" @click=${() => this.#load()}>
      ${site.retry}
    </button>`;
    return message({ title: challengeText.failed, text: requestFailure(error), actions });
  }

  protected playButton(label: string, openRoom: () => Promise<RoomSummary>): TemplateResult {
    return html`<button
      class="button primary large"
      ?disabled=${this.#opener.isBusy}
      @click=${() => this.#enter(openRoom)}
    >
      ${icon('play')}${label}
    </button>`;
  }

  async #load(): Promise<void> {
    try {
      this.board = await this.fetchBoard();
      this.failure = null;
    } catch (error) {
      this.failure = { error };
    }
  }

  async #enter(openRoom: () => Promise<RoomSummary>): Promise<void> {
    // After a refusal, since the try may have been made in another tab meanwhile.
    if (!(await this.#opener.open(openRoom))) await this.#load();
  }
}
