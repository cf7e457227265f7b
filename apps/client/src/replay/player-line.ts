import type { Progress, Round, TeamProgress } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { percent } from '../language/formats.ts';
import { teamSign } from '../match/team-sign.ts';
import { openingOf, shareOpened } from '../records/share-opened.ts';
import { scoreText } from '../strings/game.ts';
import { replayStrings } from '../strings/replay.ts';
import { badge } from '../ui/badge.ts';

/** A player's or a team's name, score and state at this time of the round. */
export function playerLine(
  player: Progress | TeamProgress,
  name: string,
  round: Round,
  timeMs: number,
): TemplateResult {
  const { mode } = round.settings;
  const isShare = mode === 'race' || mode === 'coop';
  const share = shareOpened(round.settings, player.score, openingOf(round.state));
  const score = isShare ? percent(share) : scoreText(mode, player.score);
  return html`<p class="player-line">
    ${'players' in player ? teamSign(player.team) : badge(player.seat, name)}
    <bdi class="clipped">${name}</bdi>
    <span class="soft">${score}</span>
    ${stateTag(player, round, timeMs)}
  </p>`;
}

function stateTag({ status, frozenUntil }: Progress, round: Round, timeMs: number): unknown {
  const text = replayStrings.board;
  if (status === 'finished') return html`<span class="tag good">${text.finished}</span>`;
  if (status === 'out') return html`<span class="tag bad">${text.out}</span>`;
  const isFrozen =
    round.phase === 'running' && (frozenUntil ?? 0) > (round.startedAt ?? 0) + timeMs;
  return isFrozen ? html`<span class="tag bad">${text.frozen}</span>` : nothing;
}
