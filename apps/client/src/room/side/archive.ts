import { MODES, speedOf, type Result, type Seat, type Standing } from '@sappers/model';
import type { PastRound, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { percent } from '../../language/formats.ts';
import { bySide } from '../../match/as-teams.ts';
import { teamSign } from '../../match/team-sign.ts';
import { exitOf, explanationOf } from '../../records/explanation.ts';
import '../../records/round-figures.ts';
import { wholePercentages } from '../../records/share-opened.ts';
import { archive as text } from '../../strings/archive.ts';
import { challengeText } from '../../strings/challenge.ts';
import { evening } from '../../strings/evening.ts';
import {
  clockTime,
  exactTime,
  gameName,
  outcomeNames,
  scoreText,
  speedText,
} from '../../strings/game.ts';
import { peopleText } from '../../strings/people.ts';
import { teamName } from '../../strings/teams.ts';
import { badge } from '../../ui/badge.ts';
import { whenLoaded } from '../../ui/fetched.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { modeIcon } from '../../ui/mode-icon.ts';
import { challengeButton } from '../challenge-offer.ts';
import { nameAt, nameOfPlayer } from '../people.ts';
import { opens } from '../signals.ts';
import './archive.css';

/** The last round's figures, or the list of those before it. */
@customElement('sappers-archive')
export class Archive extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  @property() shown: 'result' | 'rounds' = 'rounds';

  protected override render(): unknown {
    const { view, shown } = this;
    if (!view) return nothing;
    const { result } = view.round;
    return html`<section class="stack" aria-label=${text[shown]} tabindex="0">
      ${shown === 'result' && result ? figures(view, result) : pastRounds(view)}
    </section>`;
  }
}

function figures(view: RoomView, result: Result): TemplateResult {
  const { replay, settings } = view.round;
  const nameOf = (seat: Seat): string => nameAt(view, seat);
  const sides = bySide(result, nameOf);
  const explanation = explanationOf(sides.result, settings.mode, sides.nameOf);
  const why = explanation ? html`<p class="soft">${explanation}</p>` : nothing;
  const everything = html`<sappers-round-figures
    .result=${result}
    .mode=${settings.mode}
    .nameOf=${nameOf}
  ></sappers-round-figures>`;
  const watch = html`<a class="button small" href="replay/${replay}" target="_blank">
      ${icon('play')}${text.replay}
    </a>
    ${challengeButton(view, challengeText.share.title, 'small')}`;
  if (result.standings.length === 1) return html`${why} ${everything} ${watch}`;
  const inFull = html`<h2 class="eyebrow">${text.allFigures}</h2>
    ${everything}`;
  const shares = wholePercentages(result.standings.map(({ score }) => score));
  return html`${why}
    <ol class="podium">
      ${sides.result.standings.map((standing, index) => placeOf(view, result, standing, shares[index]))}
    </ol>
    ${watch} ${settings.mode === 'race' ? raceChart(replay, nameOf) : nothing}
    ${MODES[settings.mode].start === 'none' ? nothing : inFull}`;
}

/** The chart's code includes the game's rules, so it is loaded only for a race. */
function raceChart(replay: string | null, nameOf: (seat: Seat) => string): TemplateResult {
  whenLoaded(import('../../records/race-chart.ts'), () => undefined);
  return html`<sappers-race-chart .replayId=${replay} .nameOf=${nameOf}></sappers-race-chart>`;
}

function placeOf(
  view: RoomView,
  result: Result,
  standing: Standing,
  percentage = 0,
): TemplateResult {
  const { mode } = view.round.settings;
  const { seat, team, place, status, score, timeMs, hits, hints } = standing;
  const name = team ? teamName(team) : nameAt(view, seat);
  const { competitive } = MODES[mode];
  const facts = [
    !competitive && score > 0 && text.share(percent(percentage / 100)),
    status === 'out' && (exitOf(standing) ?? peopleText.out),
    status === 'finished' && speedText(speedOf(standing) ?? 0),
    hits > 0 && text.hits(hits),
    hints > 0 && text.hints(hints),
  ];
  return html`<li>
    ${competitive && !result.void ? html`<span class="place" data-place=${place}>${place}</span>` : nothing}
    ${team ? teamSign(team) : badge(seat, name)}
    <div class="who">
      <bdi class="clipped">${name}</bdi>
      <span>${facts.filter(Boolean).join(' · ')}</span>
    </div>
    <b>${status === 'finished' ? exactTime(timeMs) : scoreText(mode, score)}</b>
  </li>`;
}

function pastRounds(view: RoomView): TemplateResult {
  const { wins, losses } = view.room;
  if (view.history.length === 0) return html`<p class="soft empty">${text.none}</p>`;
  const matches = html`<button class="button small" @click=${opens('matches')}>
    ${icon('trophy')}${evening.past}
  </button>`;
  // The view doesn't say whether the room has played a match before.
  const mayHaveMatches = view.history.some(({ settings }) => MODES[settings.mode].competitive);
  return html`${mayHaveMatches ? matches : nothing}
    ${wins + losses > 0 ? html`<p class="soft">${text.tally(wins, losses)}</p>` : nothing}
    <ol class="past-rounds">
      ${view.history.map((round) => pastRound(view, round))}
    </ol>`;
}

function pastRound(view: RoomView, round: PastRound): TemplateResult {
  const winners = round.winners.map((player) => nameOfPlayer(view, player));
  const outcome = winners.length > 0 ? text.wonBy(winners) : outcomeNames[round.outcome];
  return html`<li>
    <a href="replay/${round.replay}" target="_blank">
      ${modeIcon(round.settings.mode)}
      <div class="who">
        <bdi>${gameName(round.settings)}</bdi>
        <span>
          ${round.void ? text.void : round.carriedOn ? text.carriedOn(outcome) : outcome}
        </span>
      </div>
      <span class="soft">${clockTime(round.timeMs)}</span>
    </a>
  </li>`;
}
