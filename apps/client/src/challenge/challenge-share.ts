import type { Challenge } from '@sappers/protocol';
import { createChallenge } from '@sappers/sdk';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import type { Wording } from '../language/translated.ts';
import { failureWithRetry } from '../records/failure.ts';
import { challengeText } from '../strings/challenge.ts';
import { requestFailure } from '../strings/errors.ts';
import { LightElement } from '../ui/light-element.ts';
import './challenge-link.ts';

const text = challengeText.share;

type Upload = () => Promise<void>;

/** Makes a challenge of a player's round, and shows its link. A Solo round needs an `upload` first. */
export function challengeShare(replayId: string, upload?: Upload): TemplateResult {
  return html`<sappers-challenge-share
    class="stack"
    .replayId=${replayId}
    .upload=${upload}
  ></sappers-challenge-share>`;
}

@customElement('sappers-challenge-share')
export class ChallengeShare extends LightElement {
  @property({ attribute: false }) replayId = '';
  @property({ attribute: false }) upload: Upload | undefined;
  @state() private challenge: Challenge | null = null;
  @state() private failure: Wording | null = null;

  protected override firstUpdated(): void {
    void this.#make();
  }

  protected override render(): TemplateResult {
    const { challenge, failure } = this;
    if (failure !== null) return failureWithRetry(failure(), () => void this.#make());
    if (!challenge) return html`<p class="soft" role="status">${text.making}</p>`;
    return html`<sappers-challenge-link
        class="stack"
        .challenge=${challenge}
      ></sappers-challenge-link>
      <a class="button" href="c/${challenge.id}" target="_blank">${text.table}</a>`;
  }

  async #make(): Promise<void> {
    this.failure = null;
    try {
      await this.upload?.();
      this.challenge = await createChallenge(BASE, playerToken(), this.replayId);
    } catch (error) {
      this.failure = () => requestFailure(error);
    }
  }
}
