import type { Seat, Team } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { teamSign } from '../../match/team-sign.ts';
import { teamPlay as text } from '../../strings/team-play.ts';
import { teamName } from '../../strings/teams.ts';
import { LightElement } from '../../ui/light-element.ts';
import { isHost, memberAt } from '../people.ts';
import { seatLabel } from '../seat-label.ts';
import { request, sends } from '../signals.ts';
import { lineUpsOf, mayArrange, mayFill, whyFixed, type LineUp } from './line-up.ts';
import './teams.css';

/** The teams side by side. A player joins one; the host presses a name, and then its new team. */
@customElement('sappers-teams')
export class Teams extends LightElement {
  @property({ attribute: false }) view: RoomView | null = null;
  /** Whom the host is about to move. */
  @state() private picked: Seat | null = null;

  protected override render(): unknown {
    const { view } = this;
    if (!view) return nothing;
    const fixed = whyFixed(view);
    const hosting = isHost(view) ? hostTools(view) : nothing;
    return html`<div class="teams">
        ${lineUpsOf(view).map((lineUp) => this.#team(view, lineUp))}
      </div>
      ${fixed ? html`<p class="soft">${text.fixed[fixed]}</p>` : hosting}`;
  }

  #team(view: RoomView, { team, players }: LineUp): TemplateResult {
    const isOwn = players.some(({ seat }) => seat === view.seat);
    const names = repeat(
      players,
      ({ seat }) => seat,
      (member) => html`<li>${this.#player(view, member)}</li>`,
    );
    return html`<section data-team=${team} aria-label=${teamName(team)} aria-current=${isOwn}>
      <h3>${teamSign(team)}<span>${teamName(team)}</span></h3>
      ${this.#entrance(view, team, isOwn)}
      <ul>
        ${players.length > 0 ? names : html`<li class="soft">${text.empty}</li>`}
      </ul>
    </section>`;
  }

  /** One button that stays in its place, and so keeps the focus, whatever it offers. */
  #entrance(view: RoomView, team: Team, isOwn: boolean): unknown {
    if (view.seat === null || whyFixed(view)) return nothing;
    const picked = isHost(view) ? memberAt(view, this.picked) : undefined;
    const moved = picked?.team === team ? undefined : picked;
    const isIdle = picked ? !moved : isOwn;
    const enter = (): void => {
      this.picked = null;
      if (!isIdle) void request(this, { type: 'setTeam', team, seat: moved?.seat });
    };
    const [label, inFull] = moved
      ? [text.moveHere, text.moveTo(moved.name, team)]
      : isOwn
        ? [text.yours, nothing]
        : [text.join, text.joinTeam(team)];
    return html`<button
      class="button small ${moved ? 'primary' : ''}"
      aria-label=${inFull}
      aria-disabled=${isIdle}
      @click=${enter}
    >
      ${label}
    </button>`;
  }

  #player(view: RoomView, member: Member): TemplateResult {
    const { seat, name } = member;
    if (!isHost(view) || whyFixed(view)) return html`<div>${seatLabel(member)}</div>`;
    return html`<button
      title=${text.move(name)}
      aria-pressed=${this.picked === seat}
      @click=${() => (this.picked = this.picked === seat ? null : seat)}
    >
      ${seatLabel(member)}
    </button>`;
  }
}

function hostTools(view: RoomView): TemplateResult {
  const hasScore = view.members.some(({ points }) => points > 0);
  return html`<p class="soft">${text.howToMove}</p>
    <div class="row">
      <button
        class="button small"
        ?disabled=${!mayArrange(view)}
        @click=${sends({ type: 'arrangeTeams', by: 'chance' })}
      >
        ${text.shuffle}
      </button>
      <button
        class="button small"
        title=${text.balanceRule}
        ?disabled=${!mayArrange(view) || !hasScore}
        @click=${sends({ type: 'arrangeTeams', by: 'score' })}
      >
        ${text.balance}
      </button>
      <button
        class="button small"
        ?disabled=${!mayFill(view)}
        @click=${sends({ type: 'fillTeams', strength: 'medium' })}
      >
        ${text.fill}
      </button>
    </div>`;
}
