import { atMost, percentile, rounded, type Target } from '../report.ts';

/** What one part of the benchmark has found. */
export interface Findings {
  readonly title: string;
  readonly rows: Record<string, string | number>[];
  readonly targets: Target[];
}

/** A target that is met only if the figure was also measured soundly. */
export function atMostIf(isSound: boolean, name: string, value: number, target: number): Target {
  return { ...atMost(name, value, target), met: isSound && value <= target };
}

/** The median, then the least and the most. */
export function spread(values: readonly number[]): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => rounded(percentile(values, share)));
  if (Number.isNaN(median)) return '';
  return values.length === 1 ? String(median) : `${median} (${least}–${most})`;
}

export function markdownTable(rows: Findings['rows']): string {
  const columns = Object.keys(rows[0] ?? {});
  const cells = rows.map((row) => columns.map((column) => String(row[column] ?? '')));
  const widths = columns.map((column, index) =>
    Math.max(column.length, 3, ...cells.map((row) => row[index]?.length ?? 0)),
  );
  const line = (texts: string[]): string =>
    `| ${texts.map((text, index) => text.padEnd(widths[index] ?? 0)).join(' | ')} |`;
  return [columns, widths.map((width) => '-'.repeat(width)), ...cells].map(line).join('\n');
}
