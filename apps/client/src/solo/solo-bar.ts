import type { RoomView } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { isUnderWay } from '../room/people.ts';
import { opens } from '../room/signals.ts';
import { boardName } from '../strings/game.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { solo } from '../strings/solo.ts';
import { icon } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';

export const titleOf = ({ round }: RoomView): string => solo.title(boardName(round.settings));

interface Bar {
  readonly isSaved: boolean;
  readonly togglePause: () => void;
  readonly playWithFriends: () => void;
}

/** Solo's top bar, which takes its look and its place from a room's. */
export function soloBar(view: RoomView, bar: Bar): TemplateResult {
  const { settings, pause } = view.round;
  const facts = [settings.noGuess ? room.noGuess : room.guessing];
  if (!bar.isSaved) facts.push(solo.unsaved);
  return html`<header class="top-bar">
    <a class="brand" href="." aria-label=${site.home}>${logo}</a>
    <div class="room-title">
      <hgroup>
        <h1>${titleOf(view)}</h1>
        <p>${facts.join(' · ')}</p>
      </hgroup>
    </div>
    <button
      class="button quiet icon-only"
      aria-label=${solo.pause}
      title=${solo.pause}
      aria-keyshortcuts="P"
      aria-pressed=${pause !== null}
      ?disabled=${!isUnderWay(view)}
      @click=${bar.togglePause}
    >
      ${icon('pause')}
    </button>
    <button class="button quiet change" title=${room.changeGame} @click=${opens('game')}>
      ${icon('grid')}<span>${room.changeGame}</span>
    </button>
    <button class="button invite" title=${solo.withFriends} @click=${bar.playWithFriends}>
      ${icon('link')}<span>${solo.withFriends}</span>
    </button>
    <button class="button quiet icon-only" aria-label=${room.menu} @click=${opens('menu')}>
      ${icon('menu')}
    </button>
  </header>`;
}
