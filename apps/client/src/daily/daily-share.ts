import type { Daily, Try } from '@sappers/protocol';
import { html } from 'lit';
import { inviteBase } from '../app/invite-base.ts';
import { serverInfo } from '../app/server-info.ts';
import { percent } from '../language/formats.ts';
import { shareOpened } from '../records/share-opened.ts';
import { archive } from '../strings/archive.ts';
import { dailyText } from '../strings/daily.ts';
import { exactTime } from '../strings/game.ts';
import '../ui/copy-button.ts';
import { openDialog } from '../ui/open-dialog.ts';
import './daily-share.css';

const text = dailyText.summary;

/** The player's result as a few lines to paste. They hold nothing of the layout. */
export async function openDailyShare(daily: Daily): Promise<void> {
  const { own } = daily;
  if (!own) return;
  const link = `${inviteBase(await serverInfo()).base}daily`;
  openDialog(() => {
    const summary = [...linesOf(daily, own), link].join('\n');
    const content = html`<p class="daily-summary">${summary}</p>
      <p class="soft">${text.help}</p>
      <sappers-copy-button class="stack" look="primary" .text=${summary}></sappers-copy-button>`;
    return { title: dailyText.share, content };
  });
}

function linesOf({ day, today, settings, streak }: Daily, own: Try): string[] {
  const { cleared, score, hits, hints, timeMs, paused, late } = own;
  const share = percent(shareOpened(settings, score));
  const facts = [
    cleared ? text.cleared(exactTime(timeMs)) : text.missed(share),
    hits > 0 ? archive.hits(hits) : text.flawless,
    hints > 0 && archive.hints(hints),
    paused && text.paused,
    late && text.late,
  ];
  return [
    text.heading(day),
    facts.filter(Boolean).join(' · '),
    ...(day === today && streak > 1 ? [text.streak(streak)] : []),
  ];
}
