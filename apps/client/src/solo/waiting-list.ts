import { recordOf } from '@sappers/room';
import { html, nothing } from 'lit';
import { roundLine } from '../records/round-line.ts';
import { solo } from '../strings/solo.ts';
import { waitingRounds } from './finished-rounds.ts';

const MOST_LISTED = 10;

/** For Your games: the latest of the rounds that the server doesn't have yet. */
export function waitingList(): unknown {
  const rounds = waitingRounds();
  if (rounds.length === 0) return nothing;
  const records = rounds.slice(-MOST_LISTED).flatMap((round) =>
    round.result.standings.map((standing) => {
      const replay = { ...round, origin: { kind: 'random' } as const, cast: [], onDevice: true };
      return recordOf('', standing, round.id, replay).record;
    }),
  );
  return html`<section class="card stack">
    <h2>${solo.waiting.title}</h2>
    <p class="soft">${solo.waiting.text(rounds.length)}</p>
    <ol>
      ${records.reverse().map(roundLine)}
    </ol>
  </section>`;
}
