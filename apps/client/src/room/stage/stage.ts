import { NOBODY, type Cell, type Seat } from '@sappers/model';
import type { BoardView, RoomView } from '@sappers/protocol';
import type { Prediction, RoomClient } from '@sappers/sdk';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../../board/board-element.ts';
import type { BoardElement } from '../../board/board-element.ts';
import type { Intent } from '../../board/input/types.ts';
import { preferences, watchPreferences } from '../../preferences/preferences.ts';
import { fetched, lazily } from '../../ui/fetched.ts';
import { LightElement } from '../../ui/light-element.ts';
import { botOffer } from '../bot-offer.ts';
import { commandFor } from '../commands.ts';
import type { Evening } from '../evening/evening.ts';
import { hasForgotten, progressAt } from '../people.ts';
import { BRIEF_MS } from '../reconnection.ts';
import { smallScreen } from '../small-screen.ts';
import { raise, request } from '../signals.ts';
import type { Coach } from './coach.ts';
import { Cues } from './cues.ts';
import { bySides, momentOf, untilNextSecond } from './moment.ts';
import { overlay } from './overlay.ts';
import { promptCard, promptOf, type Prompt } from './prompt.ts';
import { readout } from './readout.ts';
import type { ResultCard } from './result-card.ts';
import { boardPropertiesOf, isLongBoard, readingsOf, shownBoardOf } from './stage-state.ts';
import type { RoomBoardProperties, StageState } from './stage-state.ts';
import './stage.css';
import './standings.css';
import { bombButton, hintButton, mayHint, restartButton } from './tools.ts';

/** What the stage reads from the room's client besides the view. It can't send through this. */
export type RoomFeed = Pick<RoomClient, 'on' | 'now' | 'prediction' | 'cursors'>;

/** The board, with the figures above it and the prompt below. */
@customElement('sappers-stage')
export class Stage extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** Set once, before the first render. */
  @property({ attribute: false }) feed: RoomFeed | null = null;
  /** The moves made on a board that is still being prepared, in place of the feed's. */
  @property({ attribute: false }) early: Prediction | null = null;
  /** Whether the page knows that it is cut off from the server. */
  @property({ type: Boolean }) offline = false;
  /** Set in a room with teams or a match. */
  @property({ attribute: false }) evening: Evening | null = null;
  @state() private isAiming = false;
  @state() private chosenSeat: Seat | null = null;
  @state() private rivalCell: Cell | null = null;
  readonly #cues = new Cues();
  #coach: Coach | null = null;
  readonly #loadClassic = lazily(
    () => import('./classic/hud.ts'),
    () => this.requestUpdate(),
  );
  readonly #loadStandings = lazily(
    () => import('./standings.ts'),
    () => this.requestUpdate(),
  );
  readonly #loadResultCard = lazily(
    async () => {
      const [{ ResultCard }, coach] = await Promise.all([
        import('./result-card.ts'),
        this.#loadCoach(),
      ]);
      return new ResultCard(coach, () => this.requestUpdate());
    },
    () => this.requestUpdate(),
  );
  readonly #loadLongBoard = lazily(
    async () => new (await import('./long-board.ts')).LongBoard(() => this.requestUpdate()),
    () => this.requestUpdate(),
  );
  readonly #loadGhosts = lazily(
    async () => new (await import('./ghosts.ts')).Ghosts(() => this.requestUpdate()),
    () => this.requestUpdate(),
  );
  #offlineSince: number | null = null;
  #roundAndPhase = '';
  #hadFocus = false;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  showCell(cell: Cell): void {
    this.#board?.showCell(cell);
  }

  /** Shows this player's board if there are several, or else where they are on the shared one. */
  showPlayer(seat: Seat): void {
    this.chosenSeat = seat;
    if (this.view?.round.boards.length === 1) this.#board?.showPlayer(seat);
  }

  protected override firstUpdated(): void {
    smallScreen.addEventListener('change', () => this.requestUpdate(), {
      signal: this.whileConnected,
    });
    watchPreferences(() => this.requestUpdate(), this.whileConnected);
    this.feed?.on('change', () => this.requestUpdate());
    this.feed?.on('cursors', () => this.requestUpdate());
    this.feed?.on('cells', (board, cells, by) => this.#onCells(board, cells, by));
    this.feed?.on('ping', (seat, cell) => {
      if (seat !== this.view?.seat) this.#board?.ping(cell, seat);
    });
  }

  /** The client's last change may come after the page has put something else in its place. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.offline) this.#offlineSince = null;
    else this.#offlineSince ??= (this.feed?.now() ?? 0) - BRIEF_MS;
    const before = changed.get('view');
    if (before && this.view && hasForgotten(before, this.view)) this.#forgetNames();
    if (this.view) this.#coach?.follow(this.view);
    this.#hadFocus = this.contains(document.activeElement);
    if (!this.#state?.panel.bomb?.usable) this.isAiming = false;
    const round = this.view?.round;
    const roundAndPhase = `${round?.id ?? 0} ${round?.phase ?? ''}`;
    if (roundAndPhase === this.#roundAndPhase) return;
    this.#roundAndPhase = roundAndPhase;
    this.rivalCell = null;
    this.#coach?.dismiss();
  }

  protected override render(): unknown {
    const state = this.#state;
    if (!state) return nothing;
    const { view, frozenFor } = state;
    const properties = boardPropertiesOf(state);
    return html`${this.#hud(state)} ${this.#standings(state)}
      <div class="board-frame" ?data-frozen=${frozenFor > 0} ?hidden=${!properties.board}>
        ${this.#renderBoard(properties)} ${overlay(state)}
      </div>
      <div class="prompt">
        ${promptCard(this.#prompt(state))}
        ${view.round.phase === 'lobby' ? nothing : botOffer(view)}
      </div>`;
  }

  protected override updated(): void {
    clearTimeout(this.#clockTimer);
    const state = this.#state;
    const board = this.#board;
    if (!state || !board) return;
    this.#cues.follow(board, bySides(state), this.#resultCard);
    this.#resultCard?.follow(state.view);
    // A prompt's button is removed once it is pressed, which would leave the focus nowhere.
    if (this.#hadFocus && document.activeElement === document.body) board.focus();
    const wait = untilNextSecond(state);
    if (wait !== null) this.#clockTimer = setTimeout(() => this.requestUpdate(), wait);
  }

  get #state(): StageState | null {
    const { view, feed, chosenSeat, isAiming, rivalCell } = this;
    if (!view || !feed) return null;
    const { cursors } = feed;
    const prediction = this.early ?? feed.prediction;
    const choices = { chosenSeat, isAiming, rivalCell, step: this.#coach?.step };
    const teams = this.evening?.viewOfTeams(view) ?? undefined;
    return {
      ...momentOf(view, feed.now(), this.#offlineSince, teams),
      prediction,
      cursors,
      ...choices,
    };
  }

  /** Fetched as a round begins, so that its end waits for nothing. */
  get #resultCard(): ResultCard | null {
    const round = this.view?.round;
    return round && (round.startedAt !== null || round.result) ? this.#loadResultCard() : null;
  }

  get #board(): BoardElement | null {
    return this.querySelector('sappers-board');
  }

  #renderBoard(properties: RoomBoardProperties): TemplateResult {
    const point = ({ detail: cell }: CustomEvent<Cell | null>): void => {
      if (properties.allowPings) raise(this, 'room-pointer', { type: 'cursor', cell });
    };
    return html`<sappers-board
      .board=${properties.board}
      .round=${properties.round}
      .pendingMarks=${properties.pendingMarks}
      .pendingNumbers=${properties.pendingNumbers}
      .pendingReveals=${properties.pendingReveals}
      .start=${properties.start}
      .follow=${properties.follow}
      .won=${properties.won}
      .placeKey=${properties.placeKey}
      .disabled=${properties.disabled}
      .allowMarks=${properties.allowMarks}
      .allowPings=${properties.allowPings}
      .aim=${properties.aim}
      .seat=${properties.seat}
      .nameOf=${properties.nameOf}
      .ownership=${properties.ownership}
      .teams=${properties.teams}
      .ranking=${properties.ranking}
      .cursors=${properties.cursors}
      .highlights=${properties.highlights}
      .scoreText=${properties.scoreText}
      @intent=${({ detail }: CustomEvent<Intent>) => this.#onIntent(detail)}
      @point=${point}
      @hint=${() => void this.#hint()}
    ></sappers-board>`;
  }

  #prompt(state: StageState): Prompt {
    const { view } = state;
    const { result } = view.round;
    const ending = result && this.#resultCard?.prompt(state, result);
    const usual = promptOf(state, this.#coach?.prompt ?? null, ending ?? null, this.evening);
    return (isLongBoard(view) && this.#loadLongBoard()?.promptOf(view, usual)) || usual;
  }

  #forgetNames(): void {
    this.#board?.forgetNames();
    if (this.#coach?.lesson?.kind === 'review') this.#coach.dismiss();
  }

  #hud(state: StageState): TemplateResult {
    const tool = this.#tool(state);
    const classic = preferences().theme === 'classic' ? this.#loadClassic() : null;
    if (classic) return classic.classicHud(state, tool);
    return html`<div class="hud">
      ${restartButton(state)} ${readout(readingsOf(state))} ${tool}
    </div>`;
  }

  #standings(state: StageState): unknown {
    const { origin, phase } = state.view.round;
    // The empty strip keeps their place until their code has loaded.
    const empty = html`<div class="standings"></div>`;
    if (origin.kind === 'challenge') return this.#loadGhosts()?.lanes(state, origin.id) ?? empty;
    if (!state.panel.track || phase === 'lobby') return nothing;
    const followed = state.view.round.boards.length > 1 ? shownBoardOf(state)?.id : null;
    return this.#loadStandings()?.standings(bySides(state), followed ?? null) ?? empty;
  }

  #tool(state: StageState): unknown {
    const { view, panel } = state;
    if (!progressAt(view, view.seat)) return nothing;
    if (panel.bomb) return bombButton(state, () => (this.isAiming = !this.isAiming));
    return view.round.settings.hints ? hintButton(state, () => void this.#hint()) : nothing;
  }

  async #loadCoach(): Promise<Coach> {
    const { Coach } = await import('./coach.ts');
    return (this.#coach ??= new Coach({
      countHint: () => void request(this, { type: 'hint' }),
      changed: (focus) => {
        this.requestUpdate();
        if (focus !== null) this.showCell(focus);
      },
    }));
  }

  async #hint(): Promise<void> {
    const coach = this.#coach ?? (await fetched(this.#loadCoach()));
    const state = this.#state;
    if (state && mayHint(state)) coach?.hint(state.view, this.#board?.lookingAt ?? null);
  }

  #onCells(changed: BoardView, cells: readonly Cell[], by: Seat): void {
    const { view } = this;
    const board = this.#board;
    if (!view || changed !== board?.board) return;
    board.cellsChanged(cells, by);
    // Where players take turns, a small screen must not miss the rival's move.
    const isRivals = 'turn' in view.round.state && by !== view.seat && by !== NOBODY;
    if (isRivals) this.rivalCell = cells[0] ?? null;
  }

  #onIntent(intent: Intent): void {
    const { view } = this;
    if (!view || view.seat === null) return;
    const command = commandFor(view, intent, this.isAiming);
    if (command) void request(this, command);
    // If this fails, the player is told when they ask for a hint.
    this.#loadCoach().then(
      (coach) => coach.prepare(view),
      () => undefined,
    );
    if (intent.type === 'reveal') this.isAiming = false;
    if (intent.type === 'ping') {
      raise(this, 'room-pointer', { type: 'ping', cell: intent.cell });
      this.#board?.ping(intent.cell, view.seat);
    }
  }
}
