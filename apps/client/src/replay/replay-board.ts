import type { Cell, Seat, Team } from '@sappers/model';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../board/board-element.ts';
import type { Ownership } from '../board/ownership.ts';
import type { BoardView, Highlight } from '../board/scene.ts';
import { analyse } from '../coach/analyse.ts';
import { replayStrings } from '../strings/replay.ts';
import { LightElement } from '../ui/light-element.ts';
import { LatestAnswer } from './latest-answer.ts';

const data = property({ attribute: false });

/** One board of a replay, with the solver's odds over it if they are wanted. */
@customElement('sappers-replay-board')
export class ReplayBoard extends LightElement {
  @data board: BoardView | null = null;
  @data ownership: Ownership = 'none';
  @data ranking: readonly Seat[] = [];
  @data teams: ReadonlyMap<Seat, Team> = new Map();
  @data won = false;
  @data label = '';
  @data isThumbnail = false;
  @data showsOdds = false;
  @data nameOf: (seat: Seat) => string = () => '';
  @data follow: Cell | null = null;
  @data cursors: ReadonlyMap<Seat, Cell> = new Map();
  @data highlights: ReadonlyMap<Cell, Highlight> = new Map();
  readonly #odds = new LatestAnswer(this, (board: BoardView) => analyse('odds', board));

  protected override willUpdate(): void {
    this.#odds.want(this.showsOdds ? this.board : null);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('board') && this.board) {
      this.style.setProperty('--columns', String(this.board.width));
      this.style.setProperty('--rows', String(this.board.height));
    }
  }

  protected override render(): TemplateResult {
    const odds = this.#odds.answer;
    return html`<sappers-board
        disabled
        .variant=${this.isThumbnail ? 'thumbnail' : 'watched'}
        .board=${this.board}
        .label=${this.label}
        .ownership=${this.ownership}
        .ranking=${this.ranking}
        .teams=${this.teams}
        .won=${this.won}
        .nameOf=${this.nameOf}
        .follow=${this.follow}
        .cursors=${this.cursors}
        .highlights=${this.highlights}
        .probabilities=${odds?.probabilities ?? null}
      ></sappers-board>
      ${odds?.exact === false ? html`<p class="tag">${replayStrings.board.estimates}</p>` : nothing}`;
  }
}
