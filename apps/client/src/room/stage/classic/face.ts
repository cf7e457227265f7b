import { html, type TemplateResult } from 'lit';

// Each picture is its left half and its middle column. The right half mirrors it.
const OUTLINE = [
  '......###',
  '....##ooo',
  '...#ooooo',
  '..#oooooo',
  '.#ooooooo',
  '.#ooooooo',
  '#oooooooo',
  '#oooooooo',
  '#oooooooo',
];
const HEAD = [...OUTLINE, ...OUTLINE.toReversed().slice(1)];

const FEATURES_TOP = 4;
const FEATURES = {
  calm: [
    '.........',
    '.....##..',
    '.....##..',
    '.........',
    '.........',
    '.........',
    '....#....',
    '.....#...',
    '......###',
  ],
  tense: [
    '.....##..',
    '.....##..',
    '.....##..',
    '.........',
    '.........',
    '.......##',
    '......#..',
    '......#..',
    '.......##',
  ],
  won: [
    '.........',
    '..#######',
    '...#####.',
    '....####.',
    '.....##..',
    '.........',
    '....#....',
    '.....##..',
    '.......##',
  ],
  lost: [
    '....#.#..',
    '.....#...',
    '....#.#..',
    '.........',
    '.........',
    '.........',
    '......###',
    '.....#...',
    '....#....',
  ],
};

export type Expression = keyof typeof FEATURES;

const SIZE = HEAD.length;

/** A path that fills each pixel that is drawn with this character. */
function pathOf(rows: readonly string[], character: string, top = 0): string {
  const pixel = (x: number, y: number): string => `M${x} ${top + y}h1v1h-1z`;
  const pixels = rows.flatMap((row, y) =>
    Array.from(row, (drawn, x) =>
      drawn === character ? pixel(x, y) + pixel(SIZE - 1 - x, y) : '',
    ),
  );
  return pixels.join('');
}

const SKIN = pathOf(HEAD, 'o');
const EDGE = pathOf(HEAD, '#');

export function face(expression: Expression): TemplateResult {
  return html`<svg data-expression=${expression} viewBox="0 0 ${SIZE} ${SIZE}" aria-hidden="true">
    <path class="skin" d=${SKIN} />
    <path d=${EDGE + pathOf(FEATURES[expression], '#', FEATURES_TOP)} />
  </svg>`;
}
