import { Playback, timelineOf, type Replay, type Timeline } from '@sappers/formats';
import { MODES, teamsOf, type Result, type Seat } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { ownershipOf, teamsBySeat } from '../board/ownership.ts';
import { prefersReducedMotion } from '../board/viewport.ts';
import { analyse } from '../coach/analyse.ts';
import { shownLanguage } from '../language/translated.ts';
import { bySide } from '../match/as-teams.ts';
import { progressChart } from '../records/progress-chart.ts';
import '../records/round-figures.ts';
import { replayStrings as text } from '../strings/replay.ts';
import { withValue } from '../ui/fields.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Guesses } from './analysis.ts';
import { scrubber, playbackButtons, type UpdatePlayhead } from './controls.ts';
import { controlByKeys } from './keys.ts';
import { LatestAnswer } from './latest-answer.ts';
import { momentList, momentMarks, withGuesses, type KeyMoments } from './moments.ts';
import { reviewMove, type MoveReview } from './move-review.ts';
import { playerLine } from './player-line.ts';
import './replay-board.ts';
import './replay-player.css';
import { sceneOf, type Scene, type ShownBoard } from './scene.ts';
import { rowsOf } from './sent-replay.ts';
import { Playhead } from './playhead.ts';

const MOST_SIDE_BY_SIDE = 8;
/** Frames stop in a hidden tab, and the replay should wait for it. */
const LONGEST_FRAME_MS = 250;
const NO_GUESSES: Guesses = { found: [], stoppedAt: null };
const NOTHING_POINTED_OUT = new Map();

const oddsLegend = (): TemplateResult =>
  html`<p class="row soft odds-legend">
    <span>${text.odds.meaning}</span>
    <span data-odds="safe">${text.odds.safe}</span>
    <span data-odds="risky">${text.odds.risky}</span>
    <span data-odds="mine">${text.odds.mine}</span>
  </p>`;

/** Plays one replay. It is made for that replay, with `new`. */
@customElement('sappers-replay-player')
export class ReplayPlayer extends LightElement {
  @state() private showsOdds = false;
  @state() private guesses: Guesses | null = null;
  readonly #playhead: Playhead;
  readonly #timeline: Timeline;
  /** Those with a board of their own, the best first. */
  readonly #racers: readonly Seat[];
  /** A player's name, or their team's. */
  readonly #sideName: (seat: Seat) => string;
  readonly #judgement = new LatestAnswer(this, ({ board, cells }: NonNullable<Scene['next']>) =>
    analyse('move', { board, cells }),
  );
  #shown: { key: string; scene: Scene } | null = null;
  #frame = 0;

  constructor(
    private readonly replay: Replay,
    private readonly result: Result | null,
    private readonly nameOf: (seat: Seat) => string,
  ) {
    super();
    this.#playhead = new Playhead(new Playback(replay));
    this.#timeline = timelineOf(replay);
    const isShared = MODES[replay.settings.mode].sharedBoard;
    const sides = result && bySide(result, nameOf);
    this.#racers = isShared ? [] : (sides?.result.standings.map(({ seat }) => seat) ?? []);
    this.#sideName = sides?.nameOf ?? nameOf;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    controlByKeys(this.#updatePlayhead, signal);
    signal.addEventListener('abort', () => cancelAnimationFrame(this.#frame));
    this.#updatePlayhead((playhead) => {
      playhead.skipBlank();
      playhead.isPlaying = !playhead.atEnd && !prefersReducedMotion();
    });
    void this.#findGuesses();
  }

  protected override willUpdate(): void {
    this.#judgement.want(this.#isJudged ? this.#scene().next : null);
  }

  protected override render(): TemplateResult {
    const playhead = this.#playhead;
    const scene = this.#scene();
    const review = this.#review(scene);
    const moments = (view: (moments: KeyMoments) => TemplateResult): unknown =>
      guard([this.guesses, playhead.seat, shownLanguage()], () => view(this.#keyMoments()));
    const boards = repeat(
      scene.boards,
      ({ seat }) => seat,
      (shown) => this.#board(shown, scene, review),
    );
    return html`<div class="screen stack">
        <div class="boards" data-count=${scene.boards.length}>${boards}</div>
        <div class="card controls" role="group" aria-label=${text.controls.label}>
          ${scrubber(playhead, moments(momentMarks), this.#updatePlayhead)}
          ${playbackButtons(playhead, this.#updatePlayhead)} ${this.#racerChoice()}
          <button
            class="button"
            aria-pressed=${this.showsOdds}
            @click=${() => (this.showsOdds = !this.showsOdds)}
          >
            ${text.controls.odds}
          </button>
        </div>
      </div>
      <div class="commentary stack">
        ${this.showsOdds ? oddsLegend() : nothing}
        <section class="card stack next-move">
          <h2 class="eyebrow">${text.step.title}</h2>
          <p role="status">${review?.text ?? this.#noReview()}</p>
        </section>
        ${moments(momentList)} ${guard([shownLanguage()], () => this.#chart())}
      </div>
      ${guard([shownLanguage()], () => this.#figures())}`;
  }

  readonly #updatePlayhead: UpdatePlayhead = (change) => {
    change(this.#playhead);
    this.requestUpdate();
    cancelAnimationFrame(this.#frame);
    if (!this.#playhead.isPlaying) return;
    const before = performance.now();
    this.#frame = requestAnimationFrame(() => {
      const passed = Math.min(performance.now() - before, LONGEST_FRAME_MS);
      this.#updatePlayhead((playhead) => playhead.pass(passed));
    });
  };

  /** Most frames fall between two moves, and keep their scene. */
  #scene(): Scene {
    const { step, seat, isPlaying } = this.#playhead;
    const key = [step, seat, isPlaying].join();
    if (this.#shown?.key !== key) {
      const racers = seat === null ? this.#racers.slice(0, MOST_SIDE_BY_SIDE) : [seat];
      this.#shown = { key, scene: sceneOf(this.#playhead, racers) };
    }
    return this.#shown.scene;
  }

  #review({ next }: Scene): MoveReview | null {
    if (!next) return null;
    const judged = this.#judgement.isCurrent ? this.#judgement.answer : null;
    return reviewMove(this.nameOf(next.seat), next, judged);
  }

  #noReview(): string {
    return this.#playhead.isPlaying ? text.step.playing : text.step.end;
  }

  /** In Hunt a mine scores, so a risky move is no mistake. */
  get #isJudged(): boolean {
    return this.replay.settings.mode !== 'hunt';
  }

  #board(shown: ShownBoard, { round, boards, next }: Scene, review: MoveReview | null): unknown {
    const { seat, board, cursors } = shown;
    const teams = teamsOf(round);
    const sides = teams.length > 0 ? teams : round.players;
    const players = sides.filter((player) => (seat ?? player.seat) === player.seat);
    const lines = players
      .slice(0, MOST_SIDE_BY_SIDE)
      .map((player) =>
        playerLine(player, this.#sideName(player.seat), round, this.#playhead.timeMs),
      );
    // Following several players at once would only throw the view about.
    const [loneCursor] = cursors.size === 1 ? cursors.values() : [];
    const ranking = players.toSorted((a, b) => b.score - a.score).map((player) => player.seat);
    const isCleared =
      seat === null ? round.result?.outcome === 'won' : players[0]?.status === 'finished';
    const isMovers = seat === null || (next !== null && seat === round.sideOf(next.seat));
    return html`<div class="seat">
      <div class="row">${lines}</div>
      <sappers-replay-board
        .board=${board}
        .ownership=${ownershipOf(round.settings.mode, round.players.length, teams.length > 0)}
        .teams=${teamsBySeat(round.players)}
        .label=${seat === null ? text.kind.board : text.board.of(this.#sideName(seat))}
        .ranking=${ranking}
        .won=${isCleared}
        .isThumbnail=${boards.length > 1}
        .showsOdds=${this.showsOdds && round.phase === 'running'}
        .nameOf=${this.nameOf}
        .follow=${(isMovers ? next?.move.cell : null) ?? loneCursor ?? null}
        .cursors=${cursors}
        .highlights=${(isMovers ? review?.highlights : null) ?? NOTHING_POINTED_OUT}
      ></sappers-replay-board>
    </div>`;
  }

  #racerChoice(): unknown {
    const racers = this.#racers;
    if (racers.length < 2) return nothing;
    const { sideBySide, firstOf, shown } = text.controls;
    const choose = withValue((value) => {
      this.#updatePlayhead((playhead) => (playhead.seat = value ? Number(value) : null));
    });
    return html`<select
      class="field racer-choice"
      aria-label=${shown}
      .value=${String(this.#playhead.seat ?? '')}
      @change=${choose}
    >
      <option value="">
        ${racers.length > MOST_SIDE_BY_SIDE ? firstOf(MOST_SIDE_BY_SIDE) : sideBySide}
      </option>
      ${racers.map((seat) => html`<option value=${seat}>${text.board.of(this.#sideName(seat))}</option>`)}
    </select>`;
  }

  #keyMoments(): KeyMoments {
    const { guesses, nameOf } = this;
    const { playback } = this.#playhead;
    const all = withGuesses(this.#timeline.moments, guesses);
    const moments = all.filter(({ seat }) => this.#playhead.follows(seat));
    // Just before the move, so that its review is drawn on the board as it stood.
    const visit: KeyMoments['visit'] = (moment) => {
      this.#updatePlayhead((playhead) => {
        playhead.goTo(moment.step - 1);
        if (this.#racers.indexOf(moment.seat) >= MOST_SIDE_BY_SIDE) playhead.seat = moment.seat;
      });
      this.querySelector('.boards')?.scrollIntoView({ block: 'nearest' });
    };
    return { moments, guesses, playback, nameOf, visit };
  }

  #chart(): unknown {
    const { result, nameOf, replay } = this;
    if (!result || this.#racers.length === 0) return nothing;
    const race = { size: replay.settings, result, nameOf, timeline: this.#timeline };
    return html`<div class="card">${progressChart(race)}</div>`;
  }

  #figures(): unknown {
    const { result, nameOf, replay } = this;
    if (!result) return nothing;
    return html`<section class="card stack figures">
      <h2 class="eyebrow">${text.results}</h2>
      <sappers-round-figures
        .result=${result}
        .mode=${replay.settings.mode}
        .nameOf=${nameOf}
      ></sappers-round-figures>
    </section>`;
  }

  async #findGuesses(): Promise<void> {
    const sent = { ...this.replay, layout: rowsOf(this.replay.layout) };
    this.guesses = this.#isJudged
      ? await analyse('guesses', sent).catch(() => ({ found: [], stoppedAt: 0 }))
      : NO_GUESSES;
  }
}
