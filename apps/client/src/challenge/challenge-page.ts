import { MODES, type Settings } from '@sappers/model';
import type { Challenge, NamedTry } from '@sappers/protocol';
import { fetchChallenge, openTry } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import { shownName } from '../language/from-server.ts';
import { challengeText } from '../strings/challenge.ts';
import { boardName, exactTime } from '../strings/game.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { icon, type IconName } from '../ui/icons.ts';
import { message } from '../ui/message.ts';
import './challenge-link.ts';
import { challengerOf, noteChallenger } from './challenger-note.ts';
import { triesTable } from './tries-table.ts';
import { TryPage } from './try-page.ts';
import { headlineOf, standingOf } from './verdict.ts';

const text = challengeText.invitation;

/** Before the viewer's try, an invitation. After it, the table. */
@customElement('sappers-challenge-page')
export class ChallengePage extends TryPage<Challenge> {
  /** The challenge's id, and after a slash that of the player who sent the link, if any. */
  @property({ attribute: false }) link = '';

  protected override willUpdate(): void {
    this.nameTab(site.pageTitle(challengeText.title));
  }

  protected fetchBoard(): Promise<Challenge> {
    const [id = '', by] = this.link.split('/');
    if (by) noteChallenger(id, by);
    return fetchChallenge(BASE, playerToken(), id, challengerOf(id));
  }

  protected renderMissing(): TemplateResult {
    const actions = html`<a class="button primary" href=".">${site.startGame}</a>`;
    return message({ ...challengeText.missing, actions });
  }

  protected renderBoard(challenge: Challenge): TemplateResult {
    return challenge.own ? results(challenge, challenge.own) : this.#invitation(challenge);
  }

  #invitation({ id, settings, challenger, ghosts, tries }: Challenge): TemplateResult {
    const [feat, question] = dareOf(challenger);
    const rule = (shape: IconName, words: string): TemplateResult =>
      html`<li>${icon(shape)}<span>${words}</span></li>`;
    return html`<header class="stack">
        <p class="eyebrow">${challengeText.title}</p>
        <h1>${feat} <em>${question}</em></h1>
        <p class="soft">${[...factsOf(settings), text.tries(tries)].join(' · ')}</p>
        ${challenger?.known ? html`<p class="soft">${text.known}</p>` : nothing}
        ${challenger?.onDevice ? html`<p class="soft">${text.onDevice}</p>` : nothing}
      </header>
      <section class="card stack">
        <ul class="rules stack">
          ${rule('target', text.oneTry)} ${ghosts.length > 0 ? rule('ghost', text.ghosts) : nothing}
          ${rule('clock', MODES[settings.mode].competitive ? text.raceClock : text.coopClock)}
        </ul>
        ${this.playButton(text.play, () => openTry(BASE, playerToken(), id))}
      </section>`;
  }
}

function dareOf(challenger: Challenge['challenger']): [string, string] {
  if (!challenger) return [text.unnamed, text.canYou];
  const { cleared, paused, timeMs } = challenger;
  const name = shownName(challenger.name);
  if (!cleared) return [text.missed(name), text.canYou];
  if (paused) return [text.untimed(name), text.canYou];
  return [text.timed(name, exactTime(timeMs)), text.beatIt];
}

function factsOf(settings: Settings): string[] {
  const { mode, noGuess, lives, suddenDeath } = settings;
  const isRace = MODES[mode].competitive;
  const facts = [
    boardName(settings),
    noGuess ? room.noGuess : room.guessing,
    isRace ? suddenDeath && room.suddenDeath : lives !== null && text.lives(lives),
  ];
  return facts.filter((fact) => fact !== false);
}

function results(challenge: Challenge, own: NamedTry): TemplateResult {
  const standing = standingOf(challenge, own);
  return html`<header class="stack">
      <p class="eyebrow">${challengeText.title}</p>
      <h1>${headlineOf(challenge, own)}</h1>
      ${standing ? html`<p>${standing}</p>` : nothing}
      <p class="soft">${factsOf(challenge.settings).join(' · ')}</p>
    </header>
    ${triesTable(challenge)}
    <section class="card stack">
      <h2>${challengeText.share.title}</h2>
      <sappers-challenge-link class="stack" .challenge=${challenge}></sappers-challenge-link>
    </section>
    <a class="button" href=".">${site.startGame}</a>`;
}
