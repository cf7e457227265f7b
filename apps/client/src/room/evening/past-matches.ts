import type { Match, RoomView, Standings } from '@sappers/protocol';
import { fetchStandings } from '@sappers/sdk';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BASE, isStreaming } from '../../app/router.ts';
import type { Wording } from '../../language/translated.ts';
import { playerName, playerSign, type Audience } from '../../match/entrant.ts';
import { matchTable } from '../../match/table.ts';
import { requestFailure } from '../../strings/errors.ts';
import { timeOfDay } from '../../strings/game.ts';
import { match as words, matchOutcome, planName } from '../../strings/match.ts';
import { site } from '../../strings/site.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { concealedMatch, concealedPlayers } from '../concealed.ts';
import { hasForgotten, memberAt } from '../people.ts';
import './past-matches.css';

const text = words.past;

/** The room's table of winners and its finished matches. They aren't in the view, so it fetches them. */
@customElement('sappers-past-matches')
export class PastMatches extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** Or why they couldn't be fetched. */
  @state() private standings: Standings | Wording | null = null;
  #asking: Promise<unknown> | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this;
    if (!view || !changed.has('view')) return;
    const before = changed.get('view');
    const isStale =
      !before || before.match?.ending?.at !== view.match?.ending?.at || hasForgotten(before, view);
    if (isStale) void this.#fetch(view);
  }

  protected override render(): unknown {
    const { view, standings } = this;
    if (!view || standings === null) return html`<p class="soft late">${text.loading}</p>`;
    if (typeof standings === 'function') {
      return html`<p class="notice" role="alert">${standings()}</p>
        <button class="button" @click=${() => this.#fetch(view)}>${site.retry}</button>`;
    }
    const { winners, matches } = isStreaming() ? concealed(standings, view) : standings;
    if (matches.length === 0) return html`<p class="soft">${text.none}</p>`;
    const audience = { members: view.members, own: memberAt(view, view.seat)?.id };
    return html`${winners.length > 0 ? winnersTable(winners, audience) : nothing}
      <div>
        <h3 class="eyebrow">${text.matches}</h3>
        ${matches.map((match) => pastMatch(match, audience))}
      </div>
      <a class="button" download href="api/rooms/${view.keys.watch}/standings?format=csv"
        >${text.download}</a
      >`;
  }

  async #fetch({ keys }: RoomView): Promise<void> {
    const asking = fetchStandings(BASE, keys.watch).catch(
      (error: unknown) => () => requestFailure(error),
    );
    this.#asking = asking;
    const answer = await asking;
    if (asking === this.#asking) this.standings = answer;
  }
}

/** A name may hold the play link's key, which a streamer must not show. */
function concealed(standings: Standings, { keys }: RoomView): Standings {
  const matches = standings.matches.map((match) => concealedMatch(match, keys.play));
  return { ...standings, matches, winners: concealedPlayers(standings.winners, keys.play) };
}

function winnersTable(winners: Standings['winners'], audience: Audience): TemplateResult {
  const rows = winners.map(
    (winner) =>
      html`<li aria-current=${winner.id === audience.own}>
        <span class="place">${winner.place}</span>
        ${playerSign(winner, audience)}
        <span class="entrant"><bdi class="clipped">${playerName(winner)}</bdi></span>
        <b>${text.wins(winner.wins)}</b>
      </li>`,
  );
  return html`<div>
    <h3 class="eyebrow">${text.winners}</h3>
    <ol class="match-table" aria-label=${text.winners}>
      ${rows}
    </ol>
  </div>`;
}

function pastMatch(match: Match, audience: Audience): TemplateResult {
  const facts = [planName(match), match.ending && timeOfDay(match.ending.at, Date.now())];
  return html`<details class="fold">
    <summary>
      ${icon('forward')}
      <span>
        <b>${matchOutcome(match)}</b>
        <span class="soft">${facts.join(' · ')}</span>
      </span>
    </summary>
    ${matchTable(match, audience)}
  </details>`;
}
