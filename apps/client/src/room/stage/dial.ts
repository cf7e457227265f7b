import { html, type TemplateResult } from 'lit';
import { clockTime } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import type { Reading } from '../modes/panel.ts';
import { nameAt } from '../people.ts';
import type { Moment } from './moment.ts';
import './dial.css';

/** The mine counter, the clock, and the mode's own figure. */
export function readingsOf({ view, panel, now }: Moment, flagsLeft: number): Reading[] {
  const { result, startedAt } = view.round;
  const elapsed = result?.timeMs ?? now - (startedAt ?? now);
  return [
    { icon: 'flag', label: room.hud.flagsLeft, value: String(flagsLeft) },
    { icon: 'clock', label: room.hud.time, value: clockTime(elapsed) },
    panel.reading,
  ];
}

export function dial(readings: readonly Reading[]): TemplateResult {
  const items = readings.map(
    ({ icon: shape, label, value, urgent }) =>
      html`<div class=${urgent ? 'urgent' : ''}>
        <dt>${icon(shape)}<span>${label}</span></dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="dial">${items}</dl>`;
}

/** The dial and the leaders, for the key that reads the score aloud. */
export function spokenScore(
  { view, panel: { track } }: Moment,
  readings: readonly Reading[],
): string {
  const leaders = view.round.players.toSorted((a, b) => b.score - a.score);
  const spoken = leaders.filter(({ seat }, place) => place < 3 || seat === view.seat);
  return [
    ...readings.map(({ label, value }) => `${label} ${value}`),
    ...(track ? spoken.map((player) => `${nameAt(view, player.seat)} ${track(player).value}`) : []),
  ].join(', ');
}
