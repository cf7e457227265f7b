import { html, svg, type TemplateResult } from 'lit';

const DIGIT = { width: 14, height: 24 };
const FEWEST_DIGITS = 3;

/** Each segment's shape, and the characters that light it. */
const SEGMENTS = [
  { shape: 'M2.1 1h9.8l-3 3H5.1z', litBy: '02356789' },
  { shape: 'M1.5 1.6l3 3v5.3l-3 1.7z', litBy: '045689' },
  { shape: 'M12.5 1.6l-3 3v5.3l3 1.7z', litBy: '01234789' },
  { shape: 'M2.2 12l2.6-1.5h4.4l2.6 1.5-2.6 1.5H4.8z', litBy: '2345689-' },
  { shape: 'M1.5 22.4l3-3v-5.3l-3-1.7z', litBy: '0268' },
  { shape: 'M12.5 22.4l-3-3v-5.3l3-1.7z', litBy: '013456789' },
  { shape: 'M2.1 23h9.8l-3-3H5.1z', litBy: '0235689' },
];

/** A whole number in seven-segment digits. More than three are squeezed into the same box. */
export function counter(value: number): TemplateResult {
  const characters = Array.from(String(value).padStart(FEWEST_DIGITS, value < 0 ? ' ' : '0'));
  const digits = characters.map(
    (character, index) =>
      svg`<g transform="translate(${index * DIGIT.width})">${SEGMENTS.map(
        ({ shape, litBy }) => svg`<path d=${shape} ?data-lit=${litBy.includes(character)} />`,
      )}</g>`,
  );
  return html`<svg
    class="counter"
    viewBox="0 0 ${characters.length * DIGIT.width} ${DIGIT.height}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${digits}
  </svg>`;
}
