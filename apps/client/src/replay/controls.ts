import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clockTime, timeInTenths } from '../strings/game.ts';
import { replayStrings } from '../strings/replay.ts';
import { withValue } from '../ui/fields.ts';
import { icon, type IconName } from '../ui/icons.ts';
import type { Playhead } from './playhead.ts';

const text = replayStrings.controls;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Changes the playhead, and shows the result. */
export type UpdatePlayhead = (change: (playhead: Playhead) => void) => void;

export function scrubber(
  playhead: Playhead,
  marks: unknown,
  updatePlayhead: UpdatePlayhead,
): TemplateResult {
  const { durationMs } = playhead.playback;
  const scrub = withValue((value) => {
    updatePlayhead(() => {
      playhead.isPlaying = false;
      playhead.scrubTo(Number(value));
    });
  });
  return html`<div class="scrubber" dir="ltr">
    ${marks}
    <input
      type="range"
      step="any"
      max=${durationMs}
      aria-label=${text.position}
      aria-valuetext=${text.positionText(clockTime(playhead.timeMs), clockTime(durationMs))}
      .style=${`--played: ${(playhead.timeMs / Math.max(durationMs, 1)) * 100}%`}
      .value=${live(String(playhead.timeMs))}
      @input=${scrub}
    />
  </div>`;
}

export function playbackButtons(
  playhead: Playhead,
  updatePlayhead: UpdatePlayhead,
): TemplateResult {
  const button = (label: string, name: IconName, look: string, act: () => void): TemplateResult =>
    html`<button
      class="button icon-only ${look}"
      ?data-repeats=${look !== 'primary'}
      aria-label=${label}
      title=${label}
      @click=${() => updatePlayhead(act)}
    >
      ${icon(name)}
    </button>`;
  const [label, name] = mainButtonOf(playhead);
  const speeds = SPEEDS.map(
    (speed) =>
      html`<option value=${speed} ?selected=${speed === playhead.speed}>
        ${text.times(speed)}
      </option>`,
  );
  const setSpeed = withValue((value) => updatePlayhead(() => (playhead.speed = Number(value))));
  return html`<div class="row" dir="ltr">
      ${button(text.back, 'back', '', () => playhead.back())}
      ${button(label, name, 'primary', () => playhead.toggle())}
      ${button(text.forward, 'forward', '', () => playhead.forward())}
    </div>
    <p class="time">
      <bdi dir="ltr">
        <b>${timeInTenths(playhead.timeMs)}</b>
        <span class="soft">/ ${timeInTenths(playhead.playback.durationMs)}</span>
      </bdi>
    </p>
    <select class="field" aria-label=${text.speed} @change=${setSpeed}>
      ${speeds}
    </select>`;
}

function mainButtonOf({ isPlaying, atEnd }: Playhead): [string, IconName] {
  if (isPlaying) return [text.pause, 'pause'];
  return atEnd ? [text.again, 'restart'] : [text.play, 'play'];
}
