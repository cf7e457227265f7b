import type { ScoreAt, Timeline } from '@sappers/formats';
import type { BoardSize, Result, Seat, Team } from '@sappers/model';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { colourNumberOf, initialOf } from '../board/player-colour.ts';
import { percent } from '../language/formats.ts';
import { bySide } from '../match/as-teams.ts';
import '../match/team-sign.css';
import { clockTime, exactTime } from '../strings/game.ts';
import { records } from '../strings/records.ts';
import { teamColourName } from '../strings/teams.ts';
import './progress-chart.css';
import { shareOpened } from './share-opened.ts';

const VIEW = { width: 300, height: 170 };
const PLOT = { left: 34, top: 10, width: 254, height: 140 };
const MOST_LINES = 8;
const BADGE_ROOM = 18;

/** A racer's initial, at the end of their line. */
interface Badge {
  readonly seat: Seat;
  readonly team?: Team;
  readonly x: number;
  readonly y: number;
}

export interface Race {
  readonly size: BoardSize;
  readonly result: Result;
  readonly timeline: Timeline;
  readonly nameOf: (seat: Seat) => string;
}

/** The share of the board that each of the best racers or teams had opened, over time. */
export function progressChart(race: Race): TemplateResult {
  const { size, timeline } = race;
  const { result, nameOf } = bySide(race.result, race.nameOf);
  const scores = result.teams ? timeline.teamScores : timeline.scores;
  const xOf = (timeMs: number): number =>
    Math.round(PLOT.left + (PLOT.width * timeMs) / Math.max(result.timeMs, 1));
  const yOf = (share: number): number => Math.round(PLOT.top + PLOT.height * (1 - share));
  // A racer's first score is what the fixed start opened.
  const [[start] = []] = scores.values();
  const shareOf = (score: number): number => shareOpened(size, score, start?.score);
  const racers = result.standings.slice(0, MOST_LINES);

  const pathOf = (points: readonly ScoreAt[]): string => {
    // The last score at each x is all that can be seen.
    const steps = new Map(points.map(({ timeMs, score }) => [xOf(timeMs), yOf(shareOf(score))]));
    return `M${xOf(0)} ${yOf(0)}${Array.from(steps, ([x, y]) => `H${x}V${y}`).join('')}`;
  };
  const lines = racers.toReversed().map(
    ({ seat, team, timeMs }) =>
      svg`<path class="line" data-player=${team ? nothing : colourNumberOf(seat)} data-team=${team ?? nothing}
        d="${pathOf(scores.get(team ?? seat) ?? [])}H${xOf(timeMs)}" />`,
  );
  const endPoints = racers.map(({ seat, team, timeMs, score }) => {
    return { seat, team, x: xOf(timeMs), y: yOf(shareOf(score)) };
  });
  const ends = spreadOut(endPoints).map(
    ({ seat, team, x, y }) =>
      svg`<g class="end" data-player=${team ? nothing : colourNumberOf(seat)} data-team=${team ?? nothing}
        transform="translate(${x} ${y})">
        <title>${nameOf(seat)}</title>
        <rect x="-8" y="-8" width="16" height="16" rx="4" />
        <text>${initialOf(team ? teamColourName(team) : nameOf(seat))}</text>
      </g>`,
  );
  const levels = [0, 0.5, 1].map(
    (share) =>
      svg`<path class="level" d="M${PLOT.left} ${yOf(share)}h${PLOT.width}" />
        <text class="share" x=${PLOT.left - 5} y=${yOf(share)}>${percent(share)}</text>`,
  );
  const times = [0, result.timeMs / 2, result.timeMs].map(
    (timeMs) => svg`<text x=${xOf(timeMs)} y=${VIEW.height - 8}>${clockTime(timeMs)}</text>`,
  );
  const summary = racers.map(({ seat, score, timeMs }) =>
    records.chart.line(nameOf(seat), percent(shareOf(score)), exactTime(timeMs)),
  );

  return html`<figure class="progress-chart">
    <figcaption class="eyebrow">${records.chart.title}</figcaption>
    <svg viewBox="0 0 ${VIEW.width} ${VIEW.height}" role="img" aria-label=${summary.join(' ')}>
      ${levels}${times}${lines}${ends}
    </svg>
  </figure>`;
}

/** Moves each badge down until it covers none of those before it. */
function spreadOut(badges: readonly Badge[]): Badge[] {
  const placed: Badge[] = [];
  for (const badge of badges) {
    const covers = (y: number): boolean =>
      placed.some((other) => Math.hypot(other.x - badge.x, other.y - y) < BADGE_ROOM);
    let { y } = badge;
    while (covers(y) && y < PLOT.top + PLOT.height) y++;
    placed.push({ ...badge, y });
  }
  return placed;
}
