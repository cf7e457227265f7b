import { MODES, type Result } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import type { BoardElement } from '../../board/board-element.ts';
import { playSound } from '../../sound/sound.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { challengeButton } from '../challenge-offer.ts';
import { againCommand } from '../commands.ts';
import { secondsUntil } from '../modes/panel.ts';
import { isHost } from '../people.ts';
import { readyButton, readyCount } from '../ready.ts';
import { raises, sends } from '../signals.ts';
import type { Coach } from './coach.ts';
import { endingOf } from './ending.ts';
import type { Moment } from './moment.ts';
import { NewBest } from './new-best.ts';
import type { Prompt } from './prompt.ts';

/** What the stage does at a round's end. It is fetched once a round has begun. */
export class ResultCard {
  readonly #newBest: NewBest;

  /** `changed` is called when the card has more to say. */
  constructor(changed: () => void) {
    this.#newBest = new NewBest(changed);
  }

  prompt(moment: Moment, result: Result, coach: Coach): Prompt {
    const { view } = moment;
    const prompt = resultPrompt(view, result, coach, this.#newBest.isSetBy(view));
    return { ...prompt, footer: nextRoundLine(moment) };
  }

  follow(view: RoomView): void {
    this.#newBest.follow(view);
  }

  /** The sound and effects of a round that has just ended. */
  cue(board: BoardElement, view: RoomView, result: Result): void {
    const { mood } = endingOf(view, result);
    if (mood === 'won') board.celebrate();
    if (mood === 'lost') playSound('lose');
  }
}

function resultPrompt(view: RoomView, result: Result, coach: Coach, isNewBest: boolean): Prompt {
  const { mood, title, reason, detail } = endingOf(view, result);
  const isRematch = MODES[view.round.settings.mode].competitive;
  const text = room.result;
  const review = html`<button class="button" @click=${() => coach.review(view)}>
    ${text.review}
  </button>`;
  const details = html`<button
    class="button icon-only details"
    aria-label=${text.details}
    title=${text.details}
    @click=${raises('show-result', null)}
  >
    ${icon('chart')}
  </button>`;
  const mayReview = result.standings.some(({ hits }) => hits > 0);
  const challenge = hasTime(view, result) ? challengeButton(view, text.beatMyTime) : nothing;
  const actions =
    mayReview && challenge !== nothing
      ? [details, html`<div class="pair">${review}${challenge}</div>`]
      : [details, mayReview ? review : challenge];
  const onward = onwardButton(view);
  const ready =
    isRematch && view.members.some((member) => member.ready && !member.bot) ? readyCount(view) : '';
  const facts = [detail, ready].filter(Boolean).join(' · ');
  return { mood, title, actions, onward, text: isNewBest ? text.newBest : reason, facts };
}

/** Whether the viewer cleared a board, on a clock that never stood still. */
function hasTime({ seat }: RoomView, { outcome, standings, paused }: Result): boolean {
  const own = standings.find((standing) => standing.seat === seat);
  return !paused && (outcome === 'won' || own?.status === 'finished');
}

/** A try leads on to its table, and any other round to the next. */
function onwardButton(view: RoomView): unknown {
  const { settings, origin } = view.round;
  const text = room.result;
  if (origin.kind === 'daily')
    return html`<a class="button primary" href="daily/${origin.day}">${text.compare}</a>`;
  if (origin.kind === 'challenge')
    return html`<a class="button primary" href="c/${origin.id}">${text.table}</a>`;
  const isRematch = MODES[settings.mode].competitive;
  if (isRematch ? !isHost(view) : view.seat === null) return readyButton(view, '');
  return html`<button class="button primary" @click=${sends(againCommand(view))}>
    ${icon('restart')}${isRematch ? text.rematch : text.again}
  </button>`;
}

/** A result in a room that goes on by itself says when. A match has a card of its own for that. */
function nextRoundLine({ view: { lobby, match }, now }: Moment): unknown {
  if (lobby.startsAt === null || match) return nothing;
  const seconds = Math.max(secondsUntil(lobby.startsAt, now), 1);
  return html`<p role="timer">${room.result.nextIn(seconds)}</p>`;
}
