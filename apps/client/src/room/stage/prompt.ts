import { MODES } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { modeRules } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import { progressAt } from '../people.ts';
import type { Moment } from './moment.ts';
import './prompt.css';
import type { StageState } from './stage-state.ts';

/** The line under the board: what is going on, and what to do next. */
export interface Prompt {
  readonly text: string;
  /** Figures that follow the text, and go to the next line together. */
  readonly facts?: string;
  readonly title?: string;
  readonly mood?: 'won' | 'lost' | 'plain' | 'coach' | 'frozen';
  readonly actions?: unknown;
  /** The last of the buttons, which leads on from a result. */
  readonly onward?: unknown;
  /** A title that counts down, and so is kept from being read aloud each second. */
  readonly timer?: string;
  /** Under the text. It changes with every move, and so isn't read aloud either. */
  readonly footer?: unknown;
}

const EMBLEMS = {
  won: 'trophy',
  lost: 'mine',
  plain: 'flag',
  coach: 'bulb',
  frozen: 'snow',
} as const;

export function promptCard(prompt: Prompt): unknown {
  const { title, timer, text, facts, footer, mood, actions, onward } = prompt;
  return html`<div class="prompt-card" data-mood=${mood ?? nothing}>
    ${mood ? html`<span class="emblem">${icon(EMBLEMS[mood])}</span>` : nothing}
    <div class="words">
      ${timer ? html`<b>${timer}</b>` : nothing}
      <p role="status">
        ${title ? html`<b>${title}</b>` : nothing} ${text ? html`<span>${text}</span>` : nothing}
        ${facts ? html`<span class="facts">${facts}</span>` : nothing}
      </p>
      ${footer}
    </div>
    ${actions ? html`<div class="actions">${actions}${onward}</div>` : nothing}
  </div>`;
}

export function promptOf(
  state: StageState,
  coachPrompt: Prompt | null,
  resultPrompt: Prompt | null,
  evening: { prompt(view: RoomView, usual: Prompt): Prompt } | null,
): Prompt {
  const { view, frozenFor, isAiming } = state;
  if (isAiming) return { text: room.prompt.aiming };
  if (frozenFor > 0)
    return { mood: 'frozen', timer: room.hud.frozen(frozenFor), text: room.prompt.frozen };
  const usual = resultPrompt ?? playPrompt(state);
  return coachPrompt ?? (evening && !state.hold ? evening.prompt(view, usual) : usual);
}

function playPrompt({ view, panel, hold }: Moment): Prompt {
  const { phase, boards, settings, pause } = view.round;
  const text = room.prompt;
  const status = progressAt(view, view.seat)?.status;
  if (phase !== 'countdown' && phase !== 'running') return { text: '' };
  // Where no board is shown there is no overlay to say so.
  if (hold && boards.length === 0) return room.hold[hold.kind];
  if (pause && !hold && view.seat === null) return { text: text.nobodyHere };
  if (status === undefined) {
    const seated = MODES[settings.mode].minPlayers > 1 ? text.queueing : text.latecomer;
    const role = view.seat === null ? text.watching : seated;
    return { text: boards.length > 0 ? role : `${role} ${text.boardsSecret}` };
  }
  if (phase === 'countdown') return { text: `${text.countdown} ${modeRules[settings.mode]}` };
  if (status !== 'playing') return { text: text[status] };
  if (panel.awaitsTurn === false) return { title: panel.advice, text: '' };
  return { text: panel.advice };
}
