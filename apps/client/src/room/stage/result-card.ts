import { MODES, type Result } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import type { BoardElement } from '../../board/board-element.ts';
import { playSound } from '../../sound/sound.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { againCommand } from '../commands.ts';
import { isHost } from '../people.ts';
import { readyButton, readyCount } from '../ready.ts';
import { opens, raises, sends } from '../signals.ts';
import type { Coach } from './coach.ts';
import { endingOf } from './ending.ts';
import { NewBest } from './new-best.ts';
import type { Prompt } from './prompt.ts';

/** What the stage does at a round's end. It is fetched once a round has begun. */
export class ResultCard {
  readonly #newBest: NewBest;

  /** `changed` is called when the card has more to say. */
  constructor(changed: () => void) {
    this.#newBest = new NewBest(changed);
  }

  prompt(view: RoomView, result: Result, coach: Coach): Prompt {
    return resultPrompt(view, result, coach, this.#newBest.isSetBy(view));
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
  const { settings, origin } = view.round;
  const isRematch = MODES[settings.mode].competitive;
  const text = room.result;
  const review = html`<button class="button" @click=${() => coach.review(view)}>
    ${text.review}
  </button>`;
  const share = html`<button class="button" @click=${opens('share')}>${text.share}</button>`;
  const details = html`<button
    class="button icon-only details"
    aria-label=${text.details}
    title=${text.details}
    @click=${raises('show-result', null)}
  >
    ${icon('chart')}
  </button>`;
  const playOn = origin.kind === 'daily' ? text.another : text.again;
  const again = html`<button class="button primary" @click=${sends(againCommand(view))}>
    ${icon('restart')}${isRematch ? text.rematch : playOn}
  </button>`;
  const mayAgain = isRematch ? isHost(view) : view.seat !== null;
  const actions = [
    details,
    result.standings.some(({ hits }) => hits > 0) ? review : nothing,
    origin.kind === 'daily' && view.seat !== null ? share : nothing,
  ];
  const onward = mayAgain ? again : readyButton(view, '');
  const ready =
    isRematch && view.members.some((member) => member.ready && !member.bot) ? readyCount(view) : '';
  const facts = [detail, ready].filter(Boolean).join(' · ');
  return { mood, title, actions, onward, text: isNewBest ? text.newBest : reason, facts };
}
