import type { Ghost, RoomView } from '@sappers/protocol';
import { fetchChallenge } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { playerToken } from '../../app/identity.ts';
import { BASE } from '../../app/router.ts';
import { colourNumberOf } from '../../board/player-colour.ts';
import { challengerOf } from '../../challenge/challenger-note.ts';
import { ghostShareAt } from '../../challenge/ghost-pace.ts';
import { percent } from '../../language/formats.ts';
import { shownName } from '../../language/from-server.ts';
import { openedIn, openingOf, shareOpened } from '../../records/share-opened.ts';
import { challengeText } from '../../strings/challenge.ts';
import { exactTime } from '../../strings/game.ts';
import { peopleText } from '../../strings/people.ts';
import { badge } from '../../ui/badge.ts';
import { icon } from '../../ui/icons.ts';
import { toast } from '../../ui/toast.ts';
import { isUnderWay, nameAt } from '../people.ts';
import { smallScreen } from '../small-screen.ts';
import { opens } from '../signals.ts';
import './ghosts.css';
import { countersOf, type StageState } from './stage-state.ts';

const text = challengeText.ghosts;
const STEP_MS = 200;
const MOST_ON_SMALL_SCREEN = 2;

/** The lanes of a try at a challenge: the player's own, and the ghosts of those who went before. */
export class Ghosts {
  #ghosts: readonly Ghost[] = [];
  #askedFor: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `changed` is called when the ghosts have come, or have moved on. */
  constructor(private readonly changed: () => void) {}

  lanes(state: StageState, challengeId: string): TemplateResult {
    const { view } = state;
    if (this.#askedFor !== challengeId) void this.#load(challengeId);
    clearTimeout(this.#timer);
    if (isUnderWay(view)) this.#timer = setTimeout(this.changed, STEP_MS);

    const shown = this.#ghosts.slice(0, smallScreen.matches ? MOST_ON_SMALL_SCREEN : undefined);
    const elapsedMs = ghostTimeOf(state);
    return html`<ol class="standings ghosts" aria-label=${text.title}>
      <li>${ownLane(view)}</li>
      ${shown.map((ghost) => html`<li>${ghostLane(ghost, elapsedMs)}</li>`)}
    </ol>`;
  }

  async #load(id: string): Promise<void> {
    this.#askedFor = id;
    try {
      this.#ghosts = (await fetchChallenge(BASE, playerToken(), id, challengerOf(id))).ghosts;
      this.changed();
    } catch {
      toast(text.missing);
    }
  }
}

/** Null before the clock starts. Once the try is over, every ghost shows how it ended. */
function ghostTimeOf(state: StageState): number | null {
  if (state.view.round.result) return Infinity;
  return isUnderWay(state.view) ? countersOf(state).elapsedMs : null;
}

/** It leads to the player's name, since many come to a challenge before they have chosen one. */
function ownLane(view: RoomView): unknown {
  const { seat, round } = view;
  if (seat === null) return nothing;
  const name = nameAt(view, seat);
  const share = shareOpened(round.settings, openedIn(round.players), openingOf(round.state));
  const time = share === 1 ? round.result?.standings[0]?.timeMs : undefined;
  return html`<button
    class="lane"
    data-player=${colourNumberOf(seat)}
    aria-current="true"
    title=${peopleText.rename}
    @click=${opens('rename')}
  >
    <span class="who">
      ${badge(seat, name)}<bdi class="clipped">${name}</bdi>
      <span class="sign">${icon('pencil')}</span>
    </span>
    <span class="stands">
      <span class="place">${peopleText.you}</span>
      <b>${time === undefined ? percent(share) : exactTime(time)}</b>
    </span>
    <progress value=${share} aria-hidden="true"></progress>
  </button>`;
}

function ghostLane(ghost: Ghost, elapsedMs: number | null): TemplateResult {
  const { name, cleared, timeMs } = ghost;
  const share = elapsedMs === null ? 0 : ghostShareAt(ghost, elapsedMs);
  const isOver = elapsedMs !== null && elapsedMs >= timeMs;
  const out = html`<span class="sign" role="img" aria-label=${peopleText.out}>
    ${icon('close')}
  </span>`;
  return html`<div class="lane ghost">
    <span class="who">${icon('ghost')}<bdi class="clipped">${shownName(name)}</bdi></span>
    <span class="stands">
      <span class="place">${text.ghost}</span>
      <b>${isOver && cleared ? exactTime(timeMs) : percent(share)}</b>
      ${isOver && !cleared ? out : nothing}
    </span>
    <progress value=${share} aria-hidden="true"></progress>
  </div>`;
}
