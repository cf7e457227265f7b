import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Always dark on white, which is what cameras look for. */
export function qrCode(text: string, label: string): TemplateResult {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${squares.join('')} fill="#111" />
  </svg>`;
}
