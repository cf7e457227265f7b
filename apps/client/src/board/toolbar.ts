import { html, type TemplateResult } from 'lit';
import { boardStrings as text } from '../strings/board.ts';
import type { Command, Tool } from './input/types.ts';
import { SHAPES } from './paint/shapes.ts';

const ICONS = {
  dig: 'M15.5 4l4.5 4.5M17.7 6.3 11 13M8.5 10.5l5 5-2.5 2.5c-1.8 1.8-4.5 2-7 2 0-2.5.2-5.2 2-7z',
  flag: SHAPES.pennant + SHAPES.pole,
  ping: 'M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM8.5 8.5a5 5 0 0 0 0 7M15.5 8.5a5 5 0 0 1 0 7M5.6 5.6a9 9 0 0 0 0 12.8M18.4 5.6a9 9 0 0 1 0 12.8',
  zoomOut: 'M6 12h12',
  zoomIn: 'M6 12h12M12 6v12',
  overview: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  listKeys: 'M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8.5 14h7',
};

export interface Toolbar {
  readonly tool: Tool;
  readonly isPinging: boolean;
  readonly allowMarks: boolean;
  readonly allowPings: boolean;
  readonly minimap: HTMLElement | undefined;
  readonly choose: (tool: Tool) => void;
  readonly command: (command: Command) => void;
}

const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export function renderToolbar(bar: Toolbar): TemplateResult {
  const side = (tool: 'dig' | 'flag'): TemplateResult =>
    html`<button aria-pressed=${bar.tool === tool} @click=${() => bar.choose(tool)}>
      ${icon(tool)}<span>${text[tool]}</span>
    </button>`;
  const button = (name: Command & keyof typeof ICONS): TemplateResult =>
    html`<button
      class=${name}
      title=${text[name]}
      aria-label=${text[name]}
      @click=${() => bar.command(name)}
    >
      ${icon(name)}
    </button>`;
  // A tool that is not on offer keeps its room, so that the others never move.
  const ping = html`<button
    ?data-absent=${!bar.allowPings}
    title=${text.ping}
    aria-label=${text.ping}
    aria-pressed=${bar.isPinging}
    @click=${() => bar.choose('ping')}
  >
    ${icon('ping')}
  </button>`;
  const toolSwitch = html`<div
    class="switch"
    ?data-absent=${!bar.allowMarks}
    role="group"
    aria-label=${text.tapDoes}
  >
    ${side('dig')}${side('flag')}
  </div>`;

  return html`<div class="toolbar" role="group" aria-label=${text.tools}>
    ${(['zoomOut', 'zoomIn', 'overview', 'listKeys'] as const).map(button)} ${ping} ${bar.minimap}
    ${toolSwitch}
  </div>`;
}
