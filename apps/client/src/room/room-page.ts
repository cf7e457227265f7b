import { MODES } from '@sappers/model';
import { makeRoomLink, type RoomView } from '@sappers/protocol';
import { joinRoom, type RoomClient } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { prepareForOffline } from '../app/offline.ts';
import { BASE, isStreaming, replacePath, watchStreaming } from '../app/router.ts';
import { sitePage } from '../app/site-page.ts';
import { withShownNames } from '../language/from-server.ts';
import { outdated, refusalText, type ExitMessage } from '../strings/refusals.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { fetched, lazily } from '../ui/fetched.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading, message, reloadButton } from '../ui/message.ts';
import { toast } from '../ui/toast.ts';
import { botOffer } from './bot-offer.ts';
import { CommandGate } from './command-gate.ts';
import { concealed } from './concealed.ts';
import type { RoomDialog } from './dialogs/names.ts';
import type { Exit } from './exit.ts';
import { isKnownLine, newestMessageIn, spokenLine } from './lines.ts';
import { newsOf } from './news.ts';
import { PanelFold } from './panel-fold.ts';
import { hasEvening, isBetweenRounds, isCompeting, memberAt } from './people.ts';
import { Reconnection } from './reconnection.ts';
import { ResultGuard } from './result-guard.ts';
import './room-page.css';
import { smallScreen } from './small-screen.ts';
import { Stage } from './stage/stage.ts';
import { tabTitleOf, topBar } from './top-bar.ts';
import { watchWaking } from './wake.ts';

/** After this long without an answer, the page says that the server can't be reached. */
const JOIN_TIMEOUT_MS = 4000;

/** A room: it owns the connection, lays out the parts, and does what they ask for. */
@customElement('sappers-room-page')
export class RoomPage extends LightElement {
  /** The room's key. Empty if the address has none. */
  @property() code = '';
  @state() private client: RoomClient | null = null;
  @state() private dialog: RoomDialog | null = null;
  @state() private overdue = false;
  /** The ids of the lines to read aloud. A line that the room drops leaves the live region too. */
  @state() private announced: readonly number[] = [];
  readonly #reconnection = new Reconnection(() => this.requestUpdate());
  readonly #resultGuard = new ResultGuard(() => this.requestUpdate());
  readonly #panel = new PanelFold();
  readonly #loadPanel = lazily(
    () => import('./side/side-panel.ts'),
    () => this.requestUpdate(),
  );
  readonly #loadLobby = lazily(
    () => import('./lobby.ts'),
    () => this.requestUpdate(),
  );
  readonly #loadEvening = lazily(
    async () => {
      const { Evening } = await import('./evening/evening.ts');
      return new Evening(
        this,
        () => this.client?.now() ?? 0,
        () => this.requestUpdate(),
      );
    },
    () => this.requestUpdate(),
  );
  readonly #loadExitText = lazily(
    // An update of the server takes this script away.
    () =>
      import('./exit.ts').then(
        ({ explainExit }) => explainExit,
        () => () => outdated,
      ),
    () => this.requestUpdate(),
  );
  #seenAtStart = -1;
  #lastView: RoomView | null = null;
  #gate: CommandGate | null = null;
  #shownPath = '';

  constructor() {
    super();
    this.addEventListener('room-command', ({ detail }) => {
      void this.#gate?.send(detail.command).then(detail.answer);
    });
    this.addEventListener('room-answer', ({ detail }) => this.#gate?.asking?.answer(detail));
    this.addEventListener('room-pointer', ({ detail }) => {
      if (detail.type === 'ping') this.client?.ping(detail.cell);
      else this.client?.point(detail.cell);
    });
    this.addEventListener('room-dialog', ({ detail }) => void this.#showDialog(detail));
    this.addEventListener('toggle-panel', () => this.#setPanel(!this.#isPanelOpen));
    this.addEventListener('show-result', () => {
      this.#setPanel(true);
      // A panel that has yet to load opens at the result by itself.
      if (this.#loadPanel()) this.querySelector('sappers-side-panel')?.showResult();
    });
    this.addEventListener('show-cell', ({ detail }) => this.#stage?.showCell(detail));
    this.addEventListener('show-player', ({ detail }) => this.#stage?.showPlayer(detail));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.code) return;
    const client = joinRoom(makeRoomLink({ base: BASE, key: this.code }), {
      token: playerToken(),
      lookahead: true,
    });
    client.on('change', () => {
      this.#reconnection.follow(client.status, client.view);
      this.requestUpdate();
    });
    client.on('refusal', (command, refusal) => {
      const text = refusalText(command, refusal);
      if (text !== null) toast(text);
    });
    client.on('events', (events) => {
      const me = client.view && memberAt(client.view, client.view.seat);
      const lines = events.flatMap((event) => (event.type === 'lines' ? event.added : []));
      // Hit mines are left out, because the board announces those.
      const news = lines
        .filter(isKnownLine)
        .filter(({ kind, player }) => kind !== 'hit' && player !== me?.id);
      if (news.length > 0) this.announced = news.map(({ id }) => id);
    });
    this.#gate = new CommandGate(client, () => void this.#showQuestion());
    watchStreaming(() => this.requestUpdate(), this.whileConnected);
    smallScreen.addEventListener('change', () => this.requestUpdate(), {
      signal: this.whileConnected,
    });
    watchWaking(() => client.reconnect(), this.whileConnected);
    this.whileConnected.addEventListener('abort', () => client.close());
    setTimeout(() => (this.overdue = true), JOIN_TIMEOUT_MS);
    this.client = client;
  }

  protected override willUpdate(): void {
    const before = this.#lastView;
    const view = this.client?.view;
    if (!view || view === before) return;
    this.#lastView = view;
    this.#panel.follow(view);
    this.#resultGuard.follow(view);
    if (!before) {
      this.#seenAtStart = newestMessageIn(view);
      return;
    }
    if (view.round.result) prepareForOffline();
    const news = newsOf(before, this.#shown(view));
    if (news !== null) toast(news);
    // On a small screen the panel leaves too little of a new round's board.
    const isTyping = this.querySelector('sappers-chat input:focus') !== null;
    if (smallScreen.matches && isBetweenRounds(before) && !isBetweenRounds(view) && !isTyping)
      this.#panel.choose(false);
  }

  protected override render(): TemplateResult {
    if (!this.client) return this.#exit({ code: 'unknown-room' });
    const { status, view } = this.client;
    if (status.state === 'closed') return this.#exit(status.bye ?? { code: 'unavailable' });
    if (view && !isKnownMode(view)) return exitPage(outdated);
    if (view) return this.#room(this.client, this.#shown(view));
    const bye = status.state === 'online' ? null : status.bye;
    const mayBeMoving = bye?.code === 'unavailable' && !this.#reconnection.isOutage;
    if (bye && !mayBeMoving) return this.#exit(bye);
    return sitePage(loading(this.overdue ? room.unreachable : room.joining));
  }

  protected override updated(): void {
    const view = this.client?.view;
    if (!view || !isKnownMode(view) || !this.isConnected) return;
    this.nameTab(tabTitleOf(this.#shown(view)));
    // The host may have replaced the links.
    const path = `r/${view.keys.play ?? view.keys.watch}`;
    if (path !== this.#shownPath) replacePath(path);
    this.#shownPath = path;
  }

  get #stage(): Stage | null {
    const stage = this.querySelector('sappers-stage');
    return stage instanceof Stage ? stage : null;
  }

  get #isPanelOpen(): boolean {
    return this.#panel.isOpen(smallScreen.matches);
  }

  #setPanel(isOpen: boolean): void {
    this.#panel.choose(isOpen);
    this.requestUpdate();
  }

  #shown(view: RoomView): RoomView {
    return this.#reconnection.shown(withShownNames(isStreaming() ? concealed(view) : view));
  }

  #exit(exit: Exit): TemplateResult {
    const explain = this.#loadExitText();
    return explain ? exitPage(explain(exit, this.client?.view ?? null)) : sitePage(loading());
  }

  #room(client: RoomClient, view: RoomView): TemplateResult {
    const evening = hasEvening(view) ? this.#loadEvening() : null;
    const interval = evening?.interval(view);
    const isWaiting = view.round.phase === 'lobby' && !interval;
    const { isOutage } = this.#reconnection;
    // In a competitive round the stage says it, over the board.
    const showsOutage = isOutage && !isCompeting(view);
    const keepsMoves = !MODES[view.round.settings.mode].competitive && view.seat !== null;
    const reconnecting = keepsMoves ? room.reconnectingWithMoves : room.reconnecting;
    const outage = showsOutage ? reconnecting : null;
    const isOpen = this.#isPanelOpen;
    // The panel also marks its button while a message is unread.
    if (isOpen || newestMessageIn(view) > this.#seenAtStart) this.#loadPanel();
    const news = view.lines.filter(({ id }) => this.announced.includes(id));
    return html`<div
      class="room"
      data-panel=${isOpen ? 'open' : 'shut'}
      ?data-just-ended=${this.#resultGuard.isOn}
    >
      ${topBar(view, { isPanelOpen: isOpen, outage, roundTripMs: client.roundTripMs, lead: evening?.factsOf(view) })}
      <main tabindex="-1">
        ${isWaiting ? [this.#loadLobby()?.lobby(view, () => client.now(), evening?.planOf(view)), botOffer(view)] : interval}
        <sappers-stage
          .view=${this.#gate?.early.shown(view) ?? view}
          .early=${this.#gate?.early.predictionFor(view) ?? null}
          .feed=${client}
          .offline=${isOutage}
          .evening=${evening}
          ?hidden=${isWaiting || Boolean(interval)}
        ></sappers-stage>
        <p class="visually-hidden" aria-live="polite">${news.map(spokenLine).join('. ')}</p>
        ${evening ? html`<p class="visually-hidden" aria-live="polite">${evening.spoken(view)}</p>` : nothing}
      </main>
      <sappers-side-panel
        .view=${view}
        .open=${isOpen}
        .seenAtStart=${this.#seenAtStart}
      ></sappers-side-panel>
      ${
        this.dialog
          ? html`<sappers-room-dialog .view=${view} .shown=${this.dialog}></sappers-room-dialog>`
          : nothing
      }
      ${this.#question(view, client.now())}
    </div>`;
  }

  #question(view: RoomView, now: number): unknown {
    const command = this.#gate?.asking?.command;
    if (!command) return nothing;
    return html`<sappers-room-question
      .view=${view}
      .command=${command}
      .now=${now}
    ></sappers-room-question>`;
  }

  async #showQuestion(): Promise<void> {
    this.requestUpdate();
    const asking = this.#gate?.asking;
    if (asking && !(await fetched(import('./dialogs/room-dialog.ts')))) asking.answer(false);
  }

  async #showDialog(dialog: RoomDialog | null): Promise<void> {
    if (dialog === null || (await fetched(import('./dialogs/room-dialog.ts'))))
      this.dialog = dialog;
  }
}

/** A page that was opened before the server's update can't show a mode that came with it. */
const isKnownMode = ({ round }: RoomView): boolean => round.settings.mode in MODES;

function exitPage({ retry, ...text }: ExitMessage): TemplateResult {
  const actions = html`${retry ? reloadButton(retry) : nothing}
    <a class="button ${retry ? '' : 'primary'}" href=".">${site.startGame}</a>`;
  return sitePage(message({ ...text, actions }));
}
