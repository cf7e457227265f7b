import type { Tally } from '@sappers/protocol';
import { html, svg, type TemplateResult } from 'lit';
import { isolated } from '../language/fill.ts';
import { progress } from '../strings/progress.ts';
import './weekly-chart.css';

const VIEW = { width: 280, height: 140 };
const PLOT = { left: 54, top: 10, width: 218, height: 104 };

type Week = Tally['weeks'][number];

export interface Measure {
  readonly of: (sums: Omit<Week, 'start'>) => number;
  readonly format: (value: number) => string;
}

/** A line through two weeks or more. Its scale spans the values, so that a small gain shows. */
export function weeklyChart(
  title: string,
  weeks: readonly Week[],
  { of, format }: Measure,
): TemplateResult {
  const values = weeks.map(of);
  const starts = weeks.map(({ start }) => start);
  const xOf = (start: number): number => PLOT.left + PLOT.width * shareOf(start, starts);
  const yOf = (value: number): number => PLOT.top + PLOT.height * (1 - shareOf(value, values));
  const points = weeks.map((week) => ({
    x: xOf(week.start),
    y: yOf(of(week)),
    label: progress.point(week.start, format(of(week)), week.clears),
  }));

  const levels = [...new Set([Math.min(...values), Math.max(...values)])].map(
    (value) =>
      svg`<path class="level" d="M${PLOT.left} ${yOf(value)}h${PLOT.width}" />
        <text text-anchor="end" x=${PLOT.left - 7} y=${yOf(value)}>${isolated(format(value))}</text>`,
  );
  const dates = Object.entries({ start: Math.min(...starts), end: Math.max(...starts) }).map(
    ([anchor, start]) =>
      svg`<text text-anchor=${anchor} x=${xOf(start)} y=${VIEW.height - 8}>${isolated(progress.week(start))}</text>`,
  );
  const dots = points.map(
    ({ x, y, label }) =>
      svg`<circle cx=${x} cy=${y} r=${weeks.length > 20 ? 1.75 : 3}><title>${label}</title></circle>`,
  );

  return html`<figure class="weekly-chart">
    <figcaption class="eyebrow">${title}</figcaption>
    <svg
      viewBox="0 0 ${VIEW.width} ${VIEW.height}"
      role="img"
      aria-label=${points.map(({ label }) => label).join(' ')}
    >
      ${levels}${dates}
      <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      ${dots}
    </svg>
  </figure>`;
}

/** Where a number lies between the least and the greatest, from 0 to 1. Among equals, in the middle. */
function shareOf(value: number, all: readonly number[]): number {
  const [least, greatest] = [Math.min(...all), Math.max(...all)];
  return greatest > least ? (value - least) / (greatest - least) : 0.5;
}
