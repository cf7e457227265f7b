import { timelineOf } from '@sappers/formats';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { loadRound } from '../replay/subject.ts';
import { requestFailure } from '../strings/errors.ts';
import { LightElement } from '../ui/light-element.ts';
import { progressChart } from './progress-chart.ts';

/** A finished race's chart. Clients get no history of scores, so it is read from the replay. */
@customElement('sappers-race-chart')
export class RaceChart extends LightElement {
  @property({ attribute: false }) replayId: string | null = null;
  @state() private chart: unknown = nothing;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('replayId')) return;
    this.chart = nothing;
    if (this.replayId !== null) void this.#load(this.replayId);
  }

  protected override render(): unknown {
    return this.chart;
  }

  async #load(id: string): Promise<void> {
    const chart = await loadRound(id).then(
      ({ replay, result, nameOf }) =>
        progressChart({ size: replay.settings, result, nameOf, scores: timelineOf(replay).scores }),
      (error: unknown) => html`<p class="soft">${requestFailure(error)}</p>`,
    );
    if (id === this.replayId) this.chart = chart;
  }
}
