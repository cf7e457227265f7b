import { secretSchema, type Profile, type ServerInfo } from '@sappers/protocol';
import { deleteProfile, fetchProfile, makeSecret } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { becomePlayer, playerToken } from '../app/identity.ts';
import { inviteBase } from '../app/invite-base.ts';
import { BASE, isStreaming, replacePath, watchStreaming } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { isUnsaved } from '../app/storage.ts';
import '../challenge/own-challenges.ts';
import { shownName } from '../language/from-server.ts';
import type { Wording } from '../language/translated.ts';
import { playerRecords } from '../records/player-records.ts';
import { eraseEverywhere, sendWaitingRounds, watchUploads } from '../solo/uploads.ts';
import { waitingList } from '../solo/waiting-list.ts';
import { requestFailure } from '../strings/errors.ts';
import { identityText as text } from '../strings/identity.ts';
import { site } from '../strings/site.ts';
import { confirmDialog } from '../ui/confirm.ts';
import '../ui/copy-button.ts';
import { closeDialog, dialog } from '../ui/dialog.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading } from '../ui/message.ts';
import { qrCode } from '../ui/qr-code.ts';
import { toast } from '../ui/toast.ts';
import './me-page.css';
import './own-rooms.ts';

type Question =
  | { readonly kind: 'erase' | 'qr' }
  | { readonly kind: 'adopt'; readonly token: string; readonly name: string };

/** The player's own page: their records, the link that carries them elsewhere, and deletion. */
@customElement('sappers-me-page')
export class MePage extends LightElement {
  @state() private token = playerToken();
  @state() private profile: Profile | null = null;
  /** Why the profile could not be fetched. */
  @state() private failure: Wording | null = null;
  @state() private info: ServerInfo | null = null;
  @state() private question: Question | null = null;

  protected override firstUpdated(): void {
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
    watchUploads(() => void this.#load(), this.whileConnected);
    void sendWaitingRounds();
    void this.#load();
  }

  protected override willUpdate(): void {
    this.nameTab(site.pageTitle(site.me));
  }

  protected override render(): TemplateResult {
    return html`<div>
        <h1>${site.me}</h1>
        <p class="soft">${this.name === null ? text.unknown : text.known(this.name)}</p>
      </div>
      ${isUnsaved('token') ? html`<p class="notice">${text.unsaved}</p>` : nothing}
      ${keyed(this.token, html`<sappers-own-rooms></sappers-own-rooms>`)}
      ${keyed(this.token, html`<sappers-own-challenges></sappers-own-challenges>`)} ${waitingList()}
      ${this.#records()}
      <div class="yourself">
        <section class="card stack">
          <h2>${text.carry.title}</h2>
          <p class="soft">${text.carry.text}</p>
          <div class="row">
            ${this.#copyButton(text.carry.copy)}
            <button class="button" @click=${() => (this.question = { kind: 'qr' })}>
              ${text.carry.showQr}
            </button>
          </div>
        </section>
        <section class="card stack">
          <h2>${text.erase.title}</h2>
          <p class="soft">${text.erase.text}</p>
          <div class="row">
            <button class="button danger" @click=${() => (this.question = { kind: 'erase' })}>
              ${text.erase.action}
            </button>
          </div>
        </section>
      </div>
      ${this.question ? this.#ask(this.question) : nothing}`;
  }

  #records(): unknown {
    if (this.profile) return keyed(this.profile, playerRecords(this.profile, this.token));
    if (this.failure === null) return loading();
    return html`<section class="card stack" role="alert">
      <h2>${text.failed.title}</h2>
      <p>${text.failed.text} ${this.failure()}</p>
      <div class="row">
        <button class="button primary" @click=${() => this.#load()}>${site.retry}</button>
      </div>
    </section>`;
  }

  private get name(): string | null {
    const name = this.profile?.name ?? null;
    return name && shownName(name);
  }

  /** In the fragment, which a browser sends to no server. */
  get #privateLink(): string {
    return `${inviteBase(this.info).base}me#player=${this.token}`;
  }

  #copyButton(label: string): TemplateResult {
    return html`<sappers-copy-button
      .text=${this.#privateLink}
      .label=${label}
    ></sappers-copy-button>`;
  }

  #ask(question: Question): TemplateResult {
    const close = (): void => void (this.question = null);
    switch (question.kind) {
      case 'qr':
        return dialog(
          text.carry.title,
          isStreaming() ? text.carry.hidden : qrCode(this.#privateLink, text.carry.qr),
          close,
        );
      case 'erase':
        return confirmDialog(text.erase.question, (isConfirmed) => {
          close();
          if (isConfirmed) void this.#erase();
        });
      case 'adopt': {
        const { title, become, lose, copyCurrent, action, done } = text.adopt;
        const warning = (name: string): TemplateResult =>
          html`<div class="notice stack">${lose(name)} ${this.#copyButton(copyCurrent)}</div>`;
        const content = html`<p>${become(shownName(question.name))}</p>
          ${this.name === null ? nothing : warning(this.name)}
          <div class="row choices">
            <button class="button" @click=${closeDialog}>${site.cancel}</button>
            <button class="button primary" @click=${() => this.#become(question.token, done)}>
              ${action}
            </button>
          </div>`;
        return dialog(title, content, close);
      }
    }
  }

  async #load(): Promise<void> {
    void serverInfo().then((info) => (this.info = info));
    this.profile = this.failure = null;
    try {
      this.profile = await fetchProfile(BASE, this.token);
    } catch (error) {
      this.failure = () => requestFailure(error);
      return;
    }
    if (this.isConnected) await this.#readPrivateLink();
  }

  async #readPrivateLink(): Promise<void> {
    const offered = new URLSearchParams(location.hash.slice(1)).get('player');
    if (offered === null) return;
    try {
      const isWellFormed = secretSchema.safeParse(offered).success;
      const name = isWellFormed ? (await fetchProfile(BASE, offered)).name : null;
      replacePath('me');
      if (offered === this.token) return;
      if (name === null) toast(text.adopt.invalid);
      else this.question = { kind: 'adopt', token: offered, name };
    } catch (error) {
      toast(requestFailure(error));
    }
  }

  async #erase(): Promise<void> {
    try {
      await eraseEverywhere(() => deleteProfile(BASE, this.token));
      await this.#become(makeSecret(), text.erase.done);
    } catch (error) {
      toast(requestFailure(error));
    }
  }

  async #become(token: string, done: string): Promise<void> {
    this.token = becomePlayer(token);
    closeDialog();
    toast(done);
    await this.#load();
  }
}
