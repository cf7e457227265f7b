import type { Moment, Playback } from '@sappers/formats';
import type { Seat } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { clockTime } from '../strings/game.ts';
import { replayStrings } from '../strings/replay.ts';
import { teamName } from '../strings/teams.ts';
import { icon, type IconName } from '../ui/icons.ts';
import type { Guesses } from './analysis.ts';

const text = replayStrings.moments;
const MOST_SHOWN = 300;

export interface KeyMoment extends Omit<Moment, 'type'> {
  readonly type: Moment['type'] | 'guess';
}

const ICONS: Record<KeyMoment['type'], IconName> = { hit: 'mine', guess: 'help', lead: 'crown' };

export interface KeyMoments {
  readonly moments: readonly KeyMoment[];
  /** Null while they are being looked for. */
  readonly guesses: Guesses | null;
  readonly playback: Playback;
  readonly nameOf: (seat: Seat) => string;
  readonly visit: (moment: KeyMoment) => void;
}

export function withGuesses(moments: readonly Moment[], guesses: Guesses | null): KeyMoment[] {
  const guessed = guesses?.found.map((guess) => ({ ...guess, type: 'guess' as const })) ?? [];
  return [...moments, ...guessed].sort((a, b) => a.step - b.step);
}

function sentenceOf({ type, seat, team }: KeyMoment, nameOf: KeyMoments['nameOf']): string {
  return text[type](team ? teamName(team) : nameOf(seat));
}

/** Marks along the scrubber. They may crowd, so keyboards and screen readers use the list. */
export function momentMarks({ moments, playback, nameOf, visit }: KeyMoments): TemplateResult {
  const marks = moments.slice(0, MOST_SHOWN).map((moment) => {
    const share = playback.timeOf(moment.step) / Math.max(playback.durationMs, 1);
    return html`<span
      data-moment=${moment.type}
      title=${sentenceOf(moment, nameOf)}
      .style=${`left: ${share * 100}%`}
      @click=${() => visit(moment)}
      >${moment.type === 'guess' ? nothing : icon(ICONS[moment.type])}</span
    >`;
  });
  return html`<div class="marks" aria-hidden="true">${marks}</div>`;
}

export function momentList(keyMoments: KeyMoments): TemplateResult {
  const { moments, playback, nameOf, visit } = keyMoments;
  const items = moments.slice(0, MOST_SHOWN).map(
    (moment) =>
      html`<li>
        <button @click=${() => visit(moment)}>
          <span data-moment=${moment.type}>${icon(ICONS[moment.type])}</span>
          <span class="what">${sentenceOf(moment, nameOf)}</span>
          <span class="soft">${clockTime(playback.timeOf(moment.step))}</span>
        </button>
      </li>`,
  );
  const note = noteOn(keyMoments);
  return html`<section class="card stack moments">
    <h2 class="eyebrow">${text.title}</h2>
    ${
      items.length > 0
        ? html`<ol>
            ${items}
          </ol>`
        : nothing
    }
    ${note === null ? nothing : html`<p class="soft">${note}</p>`}
  </section>`;
}

function noteOn({ moments, guesses, playback }: KeyMoments): string | null {
  if (!guesses) return text.looking;
  if (moments.length > MOST_SHOWN) return text.more(moments.length - MOST_SHOWN);
  if (guesses.stoppedAt !== null) {
    return text.checkedUntil(clockTime(playback.timeOf(guesses.stoppedAt)));
  }
  if (moments.length > 0) return null;
  return playback.replay.settings.mode === 'hunt' ? text.noneInHunt : text.none;
}
