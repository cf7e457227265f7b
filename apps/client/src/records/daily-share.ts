import type { PlayerRecord, Profile, ServerInfo } from '@sappers/protocol';
import { fetchProfile } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { inviteBase } from '../app/invite-base.ts';
import { BASE } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { percent } from '../language/formats.ts';
import { archive } from '../strings/archive.ts';
import { dialogs } from '../strings/dialogs.ts';
import { exactTime } from '../strings/game.ts';
import '../ui/copy-button.ts';
import { openDialog } from '../ui/dialog.ts';
import { LightElement } from '../ui/light-element.ts';
import './daily-share.css';
import { shareOpened } from './share-opened.ts';

const text = dialogs.share;

/** A try at a daily board, from a room or from the player's records. */
type DailyTry = Pick<PlayerRecord, 'settings' | 'origin' | 'outcome' | 'standing'>;

/** Null stands for today's, as the player's profile has it. */
export function dailyShare(played: DailyTry | null): TemplateResult {
  return html`<sappers-daily-share class="stack" .played=${played}></sappers-daily-share>`;
}

export function openDailyShare(played: DailyTry): void {
  openDialog(text.title, dailyShare(played));
}

/** The daily result as a few lines to paste. They hold nothing of the layout. */
@customElement('sappers-daily-share')
export class DailyShare extends LightElement {
  @property({ attribute: false }) played: DailyTry | null = null;
  @state() private daily: Profile['daily'] | null = null;
  @state() private info: ServerInfo | null = null;

  protected override firstUpdated(): void {
    void serverInfo().then((info) => (this.info = info));
    // Without the profile there is still a result to share, only no streak.
    void fetchProfile(BASE, playerToken())
      .catch(() => null)
      .then((profile) => (this.daily = profile?.daily ?? null));
  }

  protected override render(): unknown {
    const played = this.played ?? this.daily?.record;
    if (!played) return nothing;
    const lines = linesOf(played, this.daily?.streak ?? 0);
    const summary = [...lines, inviteBase(this.info).base].join('\n');
    return html`<p class="summary">${summary}</p>
      <p class="soft">${text.help}</p>
      <sappers-copy-button class="stack" look="primary" .text=${summary}></sappers-copy-button>`;
  }
}

function linesOf({ settings, origin, outcome, standing }: DailyTry, streak: number): string[] {
  if (origin.kind !== 'daily') return [];
  const { score, hits, hints, timeMs } = standing;
  const share = percent(shareOpened(settings, score));
  const facts = [
    outcome === 'won' ? text.cleared(exactTime(timeMs)) : text.missed(share),
    hits > 0 ? archive.hits(hits) : text.flawless,
    ...(hints > 0 ? [archive.hints(hints)] : []),
  ];
  return [
    text.heading(origin.day),
    facts.join(' · '),
    ...(streak > 1 ? [text.streak(streak)] : []),
  ];
}
