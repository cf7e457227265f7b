import type { Challenge, NamedTry } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { shownName } from '../language/from-server.ts';
import { archive } from '../strings/archive.ts';
import { challengeText } from '../strings/challenge.ts';
import { records } from '../strings/records.ts';
import { icon } from '../ui/icons.ts';
import './tries-table.css';
import { resultOf } from './verdict.ts';

const text = challengeText.table;

/** Who has tried a challenge, the best first, each with their replay. */
export function triesTable(challenge: Challenge): TemplateResult {
  const { tries } = challenge;
  const rows = challenge.table ?? [];
  const headings = [text.place, text.player, text.result, text.replay];
  return html`<section class="card stack">
    <table class="tries" aria-label=${text.title}>
      <thead>
        <tr class="soft">
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((played) => row(challenge, played))}
      </tbody>
    </table>
    ${rows.length < tries ? html`<p class="soft">${text.partial(rows.length, tries)}</p>` : nothing}
  </section>`;
}

function row({ settings, own }: Challenge, played: NamedTry): TemplateResult {
  const { player, place, hits, hints, paused, known, onDevice, replay } = played;
  const name = shownName(played.name);
  const isOwn = player === own?.player;
  const facts = [
    isOwn && text.you,
    paused && text.paused,
    known && text.known,
    onDevice && text.onDevice,
    hits > 0 && archive.hits(hits),
    hints > 0 && archive.hints(hints),
  ];
  return html`<tr ?data-own=${isOwn}>
    <td data-place=${place ?? nothing}>${place ?? records.none}</td>
    <th scope="row">
      <bdi class="clipped">${name}</bdi>
      <span class="soft">${facts.filter(Boolean).join(' · ')}</span>
    </th>
    <td>${resultOf(settings, played)}</td>
    <td>
      <a class="button small icon-only" href="replay/${replay}" aria-label=${text.watch(name)}>
        ${icon('play')}
      </a>
    </td>
  </tr>`;
}
