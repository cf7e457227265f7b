import type { OwnChallenge } from '@sappers/protocol';
import { fetchOwnChallenges } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import { challengeText } from '../strings/challenge.ts';
import { boardName } from '../strings/game.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import './own-challenges.css';
import { resultOf } from './verdict.ts';

const text = challengeText.own;

/** The way back to the tables that this player is on. */
@customElement('sappers-own-challenges')
export class OwnChallenges extends LightElement {
  @state() private challenges: readonly OwnChallenge[] = [];

  protected override firstUpdated(): void {
    // The page around it says so if the server is away.
    void fetchOwnChallenges(BASE, playerToken())
      .catch(() => [])
      .then((challenges) => (this.challenges = challenges));
  }

  protected override render(): unknown {
    if (this.challenges.length === 0) return nothing;
    return html`<section class="stack" aria-label=${text.title}>
      <h2 class="eyebrow">${text.title}</h2>
      <ul>
        ${this.challenges.map(card)}
      </ul>
    </section>`;
  }
}

function card({ id, settings, tries, own }: OwnChallenge): TemplateResult {
  const among = own.place === null ? text.tries(tries) : text.place(own.place, tries);
  return html`<li>
    <a class="card" href="c/${id}">
      ${icon('ghost')}
      <span>
        <b>${boardName(settings)}</b>
        <span class="soft">${tries > 1 ? among : text.waiting}</span>
      </span>
      <b>${resultOf(settings, own)}</b>
    </a>
  </li>`;
}
