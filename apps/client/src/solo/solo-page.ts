import { DEFAULT_LIMITS, type RoomView } from '@sappers/protocol';
import { createRoom } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { RoomOpener } from '../app/room-opener.ts';
import { BASE } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { sitePage } from '../app/site-page.ts';
import { keyOf } from '../board/input/listeners.ts';
import { CommandGate } from '../room/command-gate.ts';
import '../room/dialogs/room-question.ts';
import type { Sheet } from '../room/dialogs/sheet.ts';
import { ResultGuard } from '../room/result-guard.ts';
import '../room/room-page.css';
import '../room/stage/stage.ts';
import { refusalText } from '../strings/refusals.ts';
import { site } from '../strings/site.ts';
import { solo } from '../strings/solo.ts';
import { dialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading, message } from '../ui/message.ts';
import { toast } from '../ui/toast.ts';
import { topDialog } from '../ui/top-dialog.ts';
import { LocalRoom } from './local-room.ts';
import { challengeSheet, gameSheet, menuSheet, resultSheet } from './sheets.ts';
import { soloBar, titleOf } from './solo-bar.ts';
import './solo-page.css';
import { sendWaitingRounds } from './uploads.ts';

interface Game {
  readonly room: LocalRoom;
  readonly gate: CommandGate;
}

/** A room's stage, on a room that runs in this page. */
@customElement('sappers-solo-page')
export class SoloPage extends LightElement {
  @state() private game: Game | null = null;
  /** Whether another tab has taken the game over. */
  @state() private isElsewhere = false;
  @state() private sheet: ((view: RoomView) => Sheet) | null = null;
  /** The server's, if it can be asked: it would not keep a round that is past them. */
  @state() private limits = DEFAULT_LIMITS;
  readonly #resultGuard = new ResultGuard(() => this.requestUpdate());
  readonly #opener = new RoomOpener(this);
  #wasPaused = false;
  #hasWarned = false;

  constructor() {
    super();
    this.addEventListener('room-command', ({ detail }) => {
      void this.game?.gate.send(detail.command).then(detail.answer);
    });
    this.addEventListener('room-answer', ({ detail }) => this.game?.gate.asking?.answer(detail));
    this.addEventListener('room-dialog', ({ detail }) => {
      if (detail?.name === 'challenge') this.sheet = () => challengeSheet(detail.replay);
      else
        this.sheet = detail?.name === 'game' ? (view) => gameSheet(view, this.limits) : menuSheet;
    });
    this.addEventListener('show-result', () => (this.sheet = resultSheet));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    document.addEventListener('visibilitychange', () => this.#followVisibility(), { signal });
    document.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    window.addEventListener('storage', () => this.#yieldIfTaken(), { signal });
    signal.addEventListener('abort', () => this.game?.room.close());
    void serverInfo().then((server) => (this.limits = server?.limits ?? DEFAULT_LIMITS));
    this.#followVisibility();
  }

  protected override render(): TemplateResult {
    if (this.isElsewhere) {
      const actions = html`<button class="button primary" @click=${() => this.#open()}>
        ${solo.elsewhere.action}
      </button>`;
      return sitePage(message({ ...solo.elsewhere, actions }));
    }
    const view = this.game?.room.client.view;
    return this.game && view ? this.#game(this.game, view) : sitePage(loading());
  }

  protected override updated(): void {
    const view = this.game?.room.client.view;
    if (!view || !this.isConnected) return;
    this.nameTab(site.pageTitle(titleOf(view)));
    const isPaused = view.round.pause !== null;
    if (isPaused === this.#wasPaused) return;
    this.#wasPaused = isPaused;
    if (!topDialog())
      this.querySelector<HTMLElement>(isPaused ? '.paused button' : 'sappers-board')?.focus();
  }

  #game({ room, gate }: Game, view: RoomView): TemplateResult {
    const isPaused = view.round.pause !== null;
    const bar = soloBar(view, {
      isSaved: room.isSaved,
      togglePause: () => room.hold(!isPaused),
      playWithFriends: () => this.#playWithFriends(view),
    });
    const paused = html`<div class="paused card stack">
      <h2>${solo.paused.title}</h2>
      <p class="soft">${solo.paused.text}</p>
      <button class="button primary large" @click=${() => room.hold(false)}>
        ${icon('play')}${solo.paused.resume}
      </button>
    </div>`;
    const sheet = this.sheet?.(withOwnName(view));
    const question = html`<sappers-room-question
      .view=${view}
      .command=${gate.asking?.command ?? null}
      .now=${room.client.now()}
    ></sappers-room-question>`;
    return html`<div class="room solo" data-panel="shut" ?data-just-ended=${this.#resultGuard.isOn}>
      ${bar}
      <main tabindex="-1">
        <sappers-stage
          .view=${gate.early.shown(view)}
          .early=${gate.early.predictionFor(view)}
          .feed=${room.client}
          ?inert=${isPaused}
        ></sappers-stage>
        ${isPaused ? paused : nothing}
      </main>
      ${sheet ? dialog(sheet.title, sheet.content, () => (this.sheet = null)) : nothing}
      ${gate.asking ? question : nothing}
    </div>`;
  }

  /** A tab that is opened in the background leaves the game where it is, until it is looked at. */
  #followVisibility(): void {
    this.#yieldIfTaken();
    if (document.hidden) this.game?.room.hold(true);
    else if (!this.game && !this.isElsewhere) this.#open();
  }

  #open(): void {
    const room = new LocalRoom(() => void sendWaitingRounds());
    const { client } = room;
    client.on('change', () => {
      if (client.view) this.#resultGuard.follow(client.view);
      if (!room.isSaved && !this.#hasWarned) toast(solo.unsavedWhy);
      this.#hasWarned ||= !room.isSaved;
      this.requestUpdate();
    });
    client.on('refusal', (command, refusal) => {
      const text = refusalText(command, refusal);
      if (text !== null) toast(text);
    });
    if (room.hasLostSave) toast(solo.lostSave);
    this.game = { room, gate: new CommandGate(client, () => this.requestUpdate()) };
    this.isElsewhere = this.#wasPaused = false;
  }

  #yieldIfTaken(): void {
    if (!this.game?.room.isTaken) return;
    this.game.room.close();
    this.game = this.sheet = null;
    this.isElsewhere = true;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || topDialog()) return;
    if (keyOf(event).toLowerCase() === 'p') this.game?.room.hold(!this.#wasPaused);
  }

  #playWithFriends({ round }: RoomView): void {
    const { width, height, mines, noGuess } = round.settings;
    void this.#opener.open(() => createRoom(BASE, { width, height, mines, noGuess }));
  }
}

/** The room keeps the word for “You” of the language in which it was opened. */
function withOwnName(view: RoomView): RoomView {
  return { ...view, members: view.members.map((member) => ({ ...member, name: solo.you })) };
}
