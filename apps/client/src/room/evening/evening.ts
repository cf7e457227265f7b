import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { viewOfTeams } from '../../match/as-teams.ts';
import { hasWinner } from '../../match/fate.ts';
import { playSound } from '../../sound/sound.ts';
import { evening } from '../../strings/evening.ts';
import { gameName } from '../../strings/game.ts';
import { match as words, matchOutcome, planName } from '../../strings/match.ts';
import { room } from '../../strings/room.ts';
import { teamPlay } from '../../strings/team-play.ts';
import { icon } from '../../ui/icons.ts';
import { opens } from '../signals.ts';
import { endingOf } from '../stage/ending.ts';
import type { Prompt } from '../stage/prompt.ts';
import { interval, spokenInterval } from './interval.ts';
import { ownEntrant } from './line-up.ts';
import { adviceOf, factsOf, teamRuleOf } from './own-part.ts';
import './teams.ts';

/** How long a round's own result is left in view before the table takes its place. */
const RESULT_MS = 2000;

/** All that teams and matches add to a room's page. Only a room that has them loads this. */
export class Evening {
  /** The round whose board is to stay in view, though it has ended. */
  #keptRound: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wasInPlay = false;
  readonly factsOf = factsOf;
  readonly viewOfTeams = viewOfTeams;

  /** `now` gives the server's time. `changed` is called when there is something else to show. */
  constructor(
    private readonly page: Element,
    private readonly now: () => number,
    private readonly changed: () => void,
  ) {}

  /** The table or the podium, for as long as it stands in the place of the board and the lobby. */
  interval(view: RoomView): unknown {
    const { match, round } = view;
    this.#follow(view);
    const isDue = round.phase === 'ended' || (round.phase === 'lobby' && !match?.ending);
    if (!match || !isDue || this.#keptRound === round.id) {
      this.#rescueFocus('.interval');
      return null;
    }
    return interval(view, match, { now: this.now, showBoard: () => this.#keep(round.id) });
  }

  /** For a live region, which must be in the page before its words are. */
  spoken(view: RoomView): string {
    return view.match && view.round.result ? spokenInterval(view, view.match) : '';
  }

  /** What a lobby says of the teams and the match to come, and of the last match. */
  planOf(view: RoomView): unknown {
    const { teams, match: plan } = view.room;
    const heading = [teams && evening.teamCount(teams), plan && planName(plan)].filter(Boolean);
    const rules = [
      teams && teamRuleOf(view),
      plan && words.rules[plan.format],
      plan?.games && words.mix(plan.games.map(gameName)),
    ];
    const last =
      view.match?.ending &&
      html`<button class="button small quiet" @click=${opens('matches')}>
        ${icon('trophy')}${words.last(matchOutcome(view.match))}
      </button>`;
    return html`<p class="plan"><b>${heading.join(' · ')}</b></p>
      <p class="soft">${rules.filter(Boolean).join(' ')}</p>
      ${last ?? nothing}`;
  }

  /** The line under the board, made from the one that a round without teams or a match would have. */
  prompt(view: RoomView, usual: Prompt): Prompt {
    const { match, round } = view;
    if (!round.result) {
      const advice = adviceOf(view);
      const isBlind = round.boards.length === 0;
      if (advice === null) return usual;
      return { text: isBlind ? `${advice} ${room.prompt.boardsSecret}` : advice };
    }
    const teams = viewOfTeams(view);
    const ending = teams?.round.result && endingOf(teams, teams.round.result);
    const told = ending && {
      mood: ending.mood,
      title: ending.mood === 'won' ? teamPlay.won : ending.title,
      text: ending.reason,
      facts: ending.detail,
    };
    const table = html`<button class="button primary" @click=${() => this.#keep(null)}>
      ${icon('trophy')}${match && hasWinner(match) ? words.podium : words.table.title}
    </button>`;
    return { ...usual, ...told, ...(match && { onward: table }) };
  }

  #follow(view: RoomView): void {
    const { id, phase } = view.round;
    const hasJustEnded = this.#wasInPlay && phase === 'ended';
    this.#wasInPlay = phase === 'running';
    if (!hasJustEnded) return;
    this.#keptRound = id;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.page.isConnected) return;
      if (view.match?.ending && ownEntrant(view)?.won) playSound('win');
      this.#keep(null);
    }, RESULT_MS);
  }

  #keep(round: number | null): void {
    clearTimeout(this.#timer);
    this.#keptRound = round;
    this.#rescueFocus('main');
    this.changed();
  }

  /** Keeps the focus from being lost with a part that is about to go. */
  #rescueFocus(part: string): void {
    if (document.activeElement?.closest(part)) this.page.querySelector('main')?.focus();
  }
}
