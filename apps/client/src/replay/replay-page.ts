import { MODE_NAMES, type Layout, type ModeName } from '@sappers/model';
import { DEFAULT_LIMITS, type Limits } from '@sappers/protocol';
import { ApiError, createRoom } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { inviteBase } from '../app/invite-base.ts';
import { RoomOpener } from '../app/room-opener.ts';
import { BASE } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { boardExports, gameExports } from '../files/exports.ts';
import '../files/file-drop.ts';
import { opened } from '../files/opened-file.ts';
import { playableModes, whyUnplayable } from '../files/playable.ts';
import { requestFailure } from '../strings/errors.ts';
import { files } from '../strings/files.ts';
import { modeNames } from '../strings/game.ts';
import { replayStrings as text } from '../strings/replay.ts';
import { site } from '../strings/site.ts';
import '../ui/copy-button.ts';
import { dialog } from '../ui/dialog.ts';
import { withValue } from '../ui/fields.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading, message } from '../ui/message.ts';
import './bare-board.ts';
import './replay-page.css';
import { ReplayPlayer } from './replay-player.ts';
import { rowsOf } from './sent-replay.ts';
import { loadRound, subjectOfFile, type Subject } from './subject.ts';

/** A finished round by its id or, with no id, the file that was last opened. */
@customElement('sappers-replay-page')
export class ReplayPage extends LightElement {
  @property({ attribute: false }) replayId: string | null = null;
  @state() private shown: { subject: Subject; content: unknown } | null = null;
  @state() private instead: () => TemplateResult = loading;
  @state() private smallPrint = (): string => '';
  @state() private isExporting = false;
  readonly #opener = new RoomOpener(this);
  @state() private limits: Limits = DEFAULT_LIMITS;
  #mode: ModeName = 'coop';
  #link: string | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    void serverInfo().then((server) => (this.limits = server?.limits ?? DEFAULT_LIMITS));
    if (this.replayId !== null) {
      void this.#load(this.replayId);
    } else if (opened.current) {
      this.#show(subjectOfFile(opened.current));
      this.smallPrint = () => text.staysHere;
    } else {
      const actions = html`<sappers-file-drop></sappers-file-drop>`;
      this.instead = () => message({ title: text.noFile, text: files.drop.formats, actions });
    }
  }

  protected override updated(): void {
    if (this.shown) this.nameTab(text.pageTitle(this.shown.subject.title()));
  }

  protected override render(): TemplateResult {
    if (!this.shown) return this.instead();
    const { subject, content } = this.shown;
    const obstacle = whyUnplayable(subject.layout.minefield, this.limits);
    const notes = [...subject.notes()];
    if (obstacle !== null) notes.push(files.unplayable.because(obstacle));
    else if (!subject.replay) notes.push(text.preview);
    return html`<div class="replay-head">
        <div>
          <p class="eyebrow">${subject.replay ? text.kind.replay : text.kind.board}</p>
          <h1>${subject.title()}</h1>
          <p class="soft">${subject.details().join(' · ')}</p>
        </div>
        <div class="row">${this.#actions(subject, obstacle === null)}</div>
      </div>
      ${notes.map((note) => html`<p class="notice">${note}</p>`)} ${content}
      <div class="replay-foot">
        <sappers-file-drop></sappers-file-drop>
        <p class="soft footnote">${this.smallPrint()}</p>
      </div>
      ${this.isExporting ? this.#exports(subject) : nothing}`;
  }

  #actions({ layout }: Subject, isPlayable: boolean): TemplateResult {
    const modes = playableModes(layout.minefield, this.limits).map(
      (mode) =>
        html`<option value=${mode} ?selected=${mode === this.#mode}>${modeNames[mode]}</option>`,
    );
    const chooseMode = withValue((value) => {
      this.#mode = MODE_NAMES.find((mode) => mode === value) ?? this.#mode;
    });
    const copyLink = html`<sappers-copy-button
      .text=${this.#link}
      .label=${text.copyLink}
    ></sappers-copy-button>`;
    return html`${this.#link ? copyLink : nothing}
      <button class="button" @click=${() => (this.isExporting = true)}>
        ${files.exports.open}
      </button>
      <div class="joined" ?hidden=${!isPlayable}>
        <select class="field" aria-label=${text.playAs} @change=${chooseMode}>
          ${modes}
        </select>
        <button
          class="button primary"
          ?disabled=${this.#opener.isBusy}
          @click=${() => this.#openRoom(layout)}
        >
          ${icon('play')}${text.playBoard}
        </button>
      </div>`;
  }

  #exports({ layout, replay, nameOf }: Subject): TemplateResult {
    const content = [boardExports(layout), replay ? gameExports(replay, nameOf) : nothing];
    return dialog(files.exports.title, content, () => (this.isExporting = false));
  }

  #show(subject: Subject): void {
    const { replay, result, layout, nameOf } = subject;
    const content = replay
      ? new ReplayPlayer(replay, result, nameOf)
      : html`<sappers-bare-board .layout=${layout}></sappers-bare-board>`;
    this.#mode = replay?.settings.mode ?? 'coop';
    this.shown = { subject, content };
  }

  async #load(id: string): Promise<void> {
    this.instead = loading;
    try {
      const [round, server] = await Promise.all([loadRound(id), serverInfo()]);
      if (!this.isConnected) return;
      this.limits = server?.limits ?? DEFAULT_LIMITS;
      this.#link = `${inviteBase(server).base}replay/${id}`;
      this.smallPrint = () => (server ? text.kept(server.limits.retentionDays) : '');
      this.#show(round);
    } catch (error) {
      this.instead = () => this.#failure(id, error);
    }
  }

  #failure(id: string, error: unknown): TemplateResult {
    const mayRetry = !(error instanceof ApiError && error.status === 404);
    const retry = html`<button class="button primary" @click=${() => this.#load(id)}>
      ${site.retry}
    </button>`;
    const actions = html`${challengeLinkIn(error) ?? (mayRetry ? retry : nothing)}
      <a class="button ${mayRetry ? '' : 'primary'}" href=".">${text.home}</a>`;
    return message({ ...explain(error), actions });
  }

  #openRoom(board: Layout): void {
    void this.#opener.open(() => createRoom(BASE, { mode: this.#mode, layout: rowsOf(board) }));
  }
}

/** The refusal of a challenge's replay names the challenge. */
function challengeLinkIn(error: unknown): TemplateResult | null {
  const id = error instanceof ApiError && error.cause?.values?.challenge;
  if (typeof id !== 'string') return null;
  return html`<a class="button primary" href="c/${id}">${text.toChallenge}</a>`;
}

function explain(error: unknown): { title: string; text: string } {
  const status = error instanceof ApiError ? error.status : null;
  if (status === 404) return text.missing;
  return { title: status === 403 ? text.withheld : text.failed, text: requestFailure(error) };
}
