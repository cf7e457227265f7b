import { html, nothing, type TemplateResult } from 'lit';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { mayRestart } from '../commands.ts';
import { sends } from '../signals.ts';
import type { StageState } from './stage-state.ts';

export function restartButton({ view }: StageState): unknown {
  if (!mayRestart(view)) return nothing;
  return html`<button
    class="button restart"
    title=${room.hud.restart}
    @click=${sends({ type: 'next' })}
  >
    ${icon('restart')}<span>${room.hud.restart}</span>
  </button>`;
}

export const mayHint = ({ view, isPlaying, hold }: StageState): boolean =>
  view.round.settings.hints && isPlaying && hold === null;

/** Like the bomb's, it keeps its place while it can't be used. */
export function hintButton(state: StageState, press: () => void): TemplateResult {
  return html`<button
    class="button"
    aria-keyshortcuts="T"
    data-repeats
    ?disabled=${!mayHint(state)}
    @click=${press}
  >
    ${icon('bulb')}<span>${room.hud.hint}</span>
  </button>`;
}

export function bombButton(
  { panel, hold, isAiming }: StageState,
  press: () => void,
): TemplateResult {
  return html`<button
    class="button"
    aria-pressed=${isAiming}
    title=${room.hud.bombRule}
    ?disabled=${!panel.bomb?.usable || hold !== null}
    @click=${press}
  >
    ${icon('bomb')}<span>${room.hud.bomb}</span>
  </button>`;
}
