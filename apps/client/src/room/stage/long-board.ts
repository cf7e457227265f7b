// What the prompt says on a Co-op board that takes more than one sitting.
import { cellCount } from '@sappers/model';
import type { Missed, RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { openedIn, shareOpened } from '../../records/share-opened.ts';
import { longBoardText as text } from '../../strings/long-board.ts';
import { resultText } from '../../strings/result-card.ts';
import { site } from '../../strings/site.ts';
import { icon } from '../../ui/icons.ts';
import { isHost, isOutOfLives, nameAt, progressAt } from '../people.ts';
import { sends } from '../signals.ts';
import type { Prompt } from './prompt.ts';

export class LongBoard {
  /** The news of this player's absence, and their score when it came. */
  #news: { readonly missed: Missed; readonly score: number; isClosed: boolean } | null = null;

  constructor(private readonly changed: () => void) {}

  /** `usual` is what the prompt would say on any other board. */
  promptOf(view: RoomView, usual: Prompt): Prompt {
    const news = this.#newsIn(view);
    if (isOutOfLives(view)) return outOfLives(view, news);
    if (usual.mood) return usual;
    if (news !== null) {
      const close = (): void => {
        if (this.#news) this.#news.isClosed = true;
        this.changed();
      };
      const actions = html`<button
        class="button icon-only"
        aria-label=${site.close}
        @click=${close}
      >
        ${icon('close')}
      </button>`;
      return { mood: 'plain', title: text.missed.title, text: news, actions };
    }
    return view.round.startedAt === null ? usual : { ...usual, footer: clearedLine(view) };
  }

  /** It is told until the player closes it, or opens a cell. */
  #newsIn(view: RoomView): string | null {
    const { missed, round } = view;
    if (missed?.round !== round.id) return null;
    const score = progressAt(view, view.seat)?.score ?? 0;
    if (this.#news?.missed !== missed) this.#news = { missed, score, isClosed: false };
    return this.#news.isClosed || score !== this.#news.score ? null : newsOf(view, missed);
  }
}

function newsOf(view: RoomView, { opened, hits, players }: Missed): string {
  const names = players.map(({ seat }) => nameAt(view, seat));
  const work = text.missed.work(names, opened, hits);
  const [first, second] = players;
  if (!first || !second || first.opened === second.opened) return work;
  return `${work} ${text.missed.busiest(nameAt(view, first.seat), first.opened)}`;
}

function outOfLives(view: RoomView, news: string | null): Prompt {
  const words = text.outOfLives;
  const prompt = { mood: 'lost', title: resultText.lost } as const;
  if (view.seat === null) return { ...prompt, text: words.watcher };
  const end = html`<button class="button" @click=${sends({ type: 'stop' })}>${words.end}</button>`;
  const actions = html`${isHost(view) ? end : nothing}
    <button class="button primary" @click=${sends({ type: 'carryOn' })}>${words.carryOn}</button>`;
  return { ...prompt, text: news ?? (isHost(view) ? words.choice : words.guest), actions };
}

function clearedLine({ round }: RoomView): unknown {
  const { settings, players } = round;
  const opened = openedIn(players);
  const share = shareOpened(settings, opened);
  return html`<div class="cleared-line">
    <progress value=${share} aria-hidden="true"></progress>
    ${text.cleared(share, cellCount(settings) - settings.mines - opened)}
  </div>`;
}
