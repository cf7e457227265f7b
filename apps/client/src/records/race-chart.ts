import { timelineOf } from '@sappers/formats';
import type { Seat } from '@sappers/model';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { shownLanguage } from '../language/translated.ts';
import { loadRound } from '../replay/subject.ts';
import { requestFailure } from '../strings/errors.ts';
import { LightElement } from '../ui/light-element.ts';
import { progressChart } from './progress-chart.ts';

/** A finished race's chart. Clients get no history of scores, so it is read from the replay. */
@customElement('sappers-race-chart')
export class RaceChart extends LightElement {
  @property({ attribute: false }) replayId: string | null = null;
  /** The room's names, not the replay's, so that a name that is deleted goes from here too. */
  @property({ attribute: false }) nameOf: (seat: Seat) => string = () => '';
  @state() private draw: () => unknown = () => nothing;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('replayId')) return;
    this.draw = () => nothing;
    if (this.replayId !== null) void this.#load(this.replayId);
  }

  protected override render(): unknown {
    return this.draw();
  }

  async #load(id: string): Promise<void> {
    const draw = await loadRound(id).then(
      ({ replay, result }) => {
        const race = { size: replay.settings, result, timeline: timelineOf(replay) };
        const names = (): string[] => result.standings.map(({ seat }) => this.nameOf(seat));
        return () =>
          guard([shownLanguage(), ...names()], () =>
            progressChart({ ...race, nameOf: this.nameOf }),
          );
      },
      (error: unknown) => () => html`<p class="soft">${requestFailure(error)}</p>`,
    );
    if (id === this.replayId) this.draw = draw;
  }
}
