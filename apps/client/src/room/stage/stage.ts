import { BOMB_REACH, MODES, NOBODY, type Cell, type Seat } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import { mainBoardOf, type RoomClient } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BoardElement } from '../../board/board-element.ts';
import type { Intent } from '../../board/input/vocabulary.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { panelOf } from '../modes/index.ts';
import { secondsUntil, type Panel } from '../modes/panel.ts';
import { isAlone, nameAt, present, progressAt } from '../people.ts';
import { sends } from '../signals.ts';
import { Coach } from './coach.ts';
import { Cues } from './cues.ts';
import { dial, readingsOf, spokenScore } from './dial.ts';
import { againCommand } from './ending.ts';
import { coachPrompt, playPrompt, promptBar, resultPrompt, type Prompt } from './prompt.ts';
import './stage.css';
import { standings } from './standings.ts';

const NO_HIGHLIGHTS = new Map<never, never>();

/** The board with its instruments, joined to the room's client: gestures go in, changes come out. */
@customElement('sappers-stage')
export class Stage extends LightElement {
  @property({ attribute: false }) client: RoomClient | null = null;
  @state() private aiming = false;
  /** Whose board to show a viewer who may see several. */
  @state() private followed: Seat | null = null;
  readonly #board = new BoardElement();
  readonly #cues = new Cues();
  readonly #coach = new Coach((focus) => {
    this.requestUpdate();
    if (focus !== null) this.showCell(focus);
  });
  #lastCell: Cell | null = null;
  #roundAndPhase = '';
  #tick: ReturnType<typeof setTimeout> | undefined;

  showCell(cell: Cell): void {
    this.#board.showCell(cell);
  }

  protected override firstUpdated(): void {
    const { client } = this;
    if (!client) return;
    const board = this.#board;
    board.nameOf = (seat) => (client.view ? nameAt(client.view, seat) : '');
    board.addEventListener('intent', ({ detail }) => this.#obey(client, detail));
    board.addEventListener('point', ({ detail }) => {
      if (board.allowPings) client.point(detail);
    });
    client.on('change', () => this.requestUpdate());
    client.on('cursors', () => (board.cursors = client.cursors));
    client.on('ping', (seat, cell) => {
      if (seat !== board.seat) board.ping(cell, seat);
    });
    client.on('cells', (changed, cells, by) => {
      if (changed === board.board) board.cellsChanged(cells, by);
      this.#coach.cellsChanged(cells);
    });
  }

  protected override willUpdate(): void {
    const round = this.client?.view?.round;
    const roundAndPhase = `${round?.id ?? 0} ${round?.phase ?? ''}`;
    if (roundAndPhase !== this.#roundAndPhase) this.#coach.dismiss();
    this.#roundAndPhase = roundAndPhase;
  }

  protected override render(): unknown {
    const { client } = this;
    if (!client?.view) return nothing;
    const { view, prediction } = client;
    const { phase, result, boards, settings } = view.round;
    const now = client.now();
    const panel = panelOf(view, now);
    const me = progressAt(view, view.seat);
    const isPlaying = phase === 'running' && me?.status === 'playing';
    const frozenFor = isPlaying ? secondsUntil(me.frozenUntil ?? 0, now) : 0;
    const shown = boards.find(({ id }) => id === this.followed) ?? mainBoardOf(view);
    const flagsLeft = shown && !me ? shown.mines - shown.flagsUsed : prediction.flagsLeft;
    const readings = readingsOf(view, panel, flagsLeft, now);

    this.#dressBoard(client, view, panel, shown);
    this.#board.disabled = !isPlaying || frozenFor > 0 || panel.awaitsTurn === true;
    this.#board.scoreText = spokenScore(view, readings, panel);

    const { track } = panel;
    const choose = (seat: Seat): void => void (this.followed = seat);
    const following = shown && boards.length > 1 ? { seat: shown.id, choose } : undefined;
    const prompt = result
      ? resultPrompt(view, result, this.#coach)
      : (this.#aimPrompt(panel) ?? playPrompt(view, panel, frozenFor > 0));
    return html`<div class="hud">
        <div>${mayRestart(view) ? restartButton : nothing}</div>
        ${dial(readings)}
        <div>
          ${isPlaying && settings.hints ? this.#hintButton(client) : nothing}
          ${isPlaying && panel.bomb ? this.#bombButton(panel.bomb.usable) : nothing}
        </div>
      </div>
      ${track ? standings({ view, now, track, following }) : nothing}
      <div class="board-frame" ?data-frozen=${frozenFor > 0} ?hidden=${!shown}>
        ${this.#board} ${overlay(view, frozenFor, now)}
      </div>
      ${promptBar(coachPrompt(this.#coach) ?? prompt)}`;
  }

  protected override updated(): void {
    clearTimeout(this.#tick);
    if (!this.client?.view || !this.isConnected) return;
    const { view } = this.client;
    const now = this.client.now();
    const panel = panelOf(view, now);
    if (!panel.bomb?.usable) this.aiming = false;
    this.#cues.follow(this.#board, view, panel, now);
    const wait = untilNextSecond(view, panel, now);
    if (wait !== Infinity) this.#tick = setTimeout(() => this.requestUpdate(), wait);
  }

  #dressBoard(client: RoomClient, view: RoomView, panel: Panel, shown: BoardView | null): void {
    const { start, startedAt, settings } = view.round;
    const { step } = this.#coach;
    const board = this.#board;
    board.board = step?.board ?? shown;
    board.highlights = step?.highlights ?? NO_HIGHLIGHTS;
    board.pendingMarks = client.prediction.marks;
    board.pendingReveals = client.prediction.reveals;
    board.seat = view.seat ?? NOBODY;
    board.ownership = panel.ownership;
    board.allowMarks = !panel.bomb && view.seat !== null;
    board.allowPings =
      MODES[settings.mode].sharedBoard &&
      view.seat !== null &&
      present(view).length + view.room.watchers > 1;
    board.aim = this.aiming ? BOMB_REACH : 0;
    board.start = startedAt === null || MODES[settings.mode].competitive ? start : null;
  }

  #obey(client: RoomClient, intent: Intent): void {
    const { view } = client;
    if (!view) return;
    if (intent.type === 'next') {
      if (view.round.result && view.seat !== null) void client.send(againCommand(view));
      else if (mayRestart(view)) void client.send({ type: 'next' });
      return;
    }
    this.#lastCell = intent.cell;
    switch (intent.type) {
      case 'reveal':
        void (this.aiming ? client.bomb(intent.cell) : client.reveal(intent.cell));
        this.aiming = false;
        return;
      case 'chord':
        void client.chord(intent.cell);
        return;
      case 'mark':
        void client.mark(intent.cell, intent.mark);
        return;
      case 'ping':
        client.ping(intent.cell);
        this.#board.ping(intent.cell, this.#board.seat);
    }
  }

  #aimPrompt(panel: Panel): Prompt | null {
    return this.aiming && panel.bomb ? { text: room.prompt.aiming } : null;
  }

  #hintButton(client: RoomClient): TemplateResult {
    return html`<button class="button" @click=${() => this.#coach.hint(client, this.#lastCell)}>
      ${icon('bulb')}<span>${room.hud.hint}</span>
    </button>`;
  }

  #bombButton(usable: boolean): TemplateResult {
    return html`<button
      class="button"
      aria-pressed=${this.aiming}
      title=${room.hud.bombRule}
      ?disabled=${!usable}
      @click=${() => (this.aiming = !this.aiming)}
    >
      ${icon('bomb')}<span>${room.hud.bomb}</span>
    </button>`;
  }
}

const restartButton = html`<button class="button" @click=${sends({ type: 'next' })}>
  ${icon('restart')}<span>${room.hud.restart}</span>
</button>`;

/** The daily board gives one try. */
function mayRestart(view: RoomView): boolean {
  return view.round.phase === 'running' && view.round.origin.kind !== 'daily' && isAlone(view);
}

function overlay({ round }: RoomView, frozenFor: number, now: number): unknown {
  if (frozenFor > 0)
    return html`<p class="freeze">${icon('snow')}${room.hud.frozen(frozenFor)}</p>`;
  if (round.phase !== 'countdown') return nothing;
  return html`<p class="countdown">${Math.max(secondsUntil(round.startedAt ?? now, now), 1)}</p>`;
}

/** When a figure that counts seconds next changes. */
function untilNextSecond({ round }: RoomView, { deadline }: Panel, now: number): number {
  if (round.result) return Infinity;
  const freezes = round.players.map(({ frozenUntil }) => frozenUntil ?? 0);
  const anchors = [round.startedAt, deadline, ...freezes.filter((until) => until > now)];
  const waits = anchors.map((at) => (at ? (((at - now) % 1000) + 1000) % 1000 : Infinity));
  return Math.min(...waits) + 1;
}
