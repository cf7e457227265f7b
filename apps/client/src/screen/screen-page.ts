import { MODES } from '@sappers/model';
import { makeRoomLink, type RoomView, type ServerInfo } from '@sappers/protocol';
import { joinRoom, type RoomClient } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { playerToken } from '../app/identity.ts';
import { inviteBase } from '../app/invite-base.ts';
import { BASE, isStreaming } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { percent } from '../language/formats.ts';
import { withShownNames } from '../language/from-server.ts';
import { viewOfTeams } from '../match/as-teams.ts';
import { hasWinner } from '../match/fate.ts';
import { podium } from '../match/podium.ts';
import { openedIn, shareOpened } from '../records/share-opened.ts';
import { concealed } from '../room/concealed.ts';
import { secondsUntil, type Reading } from '../room/modes/panel.ts';
import { Reconnection } from '../room/reconnection.ts';
import { countOf, momentOf, type Moment } from '../room/stage/moment.ts';
import { watchWaking } from '../room/wake.ts';
import { clockTime, gameName } from '../strings/game.ts';
import { exitMessageOf } from '../strings/exits.ts';
import { outdated } from '../strings/refusals.ts';
import { room } from '../strings/room.ts';
import { screenText as text } from '../strings/screen.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { logo } from '../ui/logo.ts';
import { boards } from './boards.ts';
import { confetti } from './confetti.ts';
import { crowd } from './crowd.ts';
import { DelayedRoom } from './delayed-room.ts';
import { fit } from './fit.ts';
import { invitationCard, invitationLine, invitationOf, type Invitation } from './invitation.ts';
import { MOST_IN_COLUMN } from './ladder.ts';
import { MOST_DELAY_SECONDS, parseScreenQuery } from './options.ts';
import { matchRows, roundRows, type Row } from './rows.ts';
import { headlineOf, sceneOf, type Scene } from './scenes.ts';
import './screen-page.css';
import { stayAwake } from './stay-awake.ts';
import { Wall } from './wall.ts';

/** Forty racers change the standings faster than anybody can read. Boards are drawn at once. */
const REDRAW_MS = 250;

const portrait = matchMedia('(orientation: portrait)');

/** A room for a projector or a stream: it takes no seat and no input. */
@customElement('sappers-screen-page')
export class ScreenPage extends LightElement {
  /** The room's key, by either link. Empty if the address has none. */
  @property() code = '';
  @state() private info: ServerInfo | null = null;
  readonly #options = parseScreenQuery(location.search);
  readonly #reconnection = new Reconnection(() => this.requestUpdate());
  readonly #wall = new Wall();
  #link: { readonly client: RoomClient; readonly delayed: DelayedRoom } | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.code || !this.#options) return;
    const signal = this.whileConnected;
    // With this browser's own token, a racer who opens the screen isn't shown the others' boards.
    const identity = { token: playerToken(), watch: true };
    const client = joinRoom(makeRoomLink({ base: BASE, key: this.code }), identity);
    const delayed = new DelayedRoom(client, this.#options.delaySeconds * 1000, (board, ...rest) => {
      for (const shown of this.querySelectorAll('sappers-board')) {
        if (shown.board === board) shown.cellsChanged(...rest);
      }
    });
    this.#link = { client, delayed };
    client.on('change', () => this.#reconnection.follow(client.status, delayed.view));
    void serverInfo().then((info) => (this.info = info));
    const redraw = setInterval(() => this.requestUpdate(), REDRAW_MS);
    signal.addEventListener('abort', () => {
      clearInterval(redraw);
      client.close();
    });
    watchWaking(() => client.reconnect(), signal);
    stayAwake(signal);
  }

  protected override willUpdate(): void {
    this.nameTab(site.pageTitle(text.title));
  }

  protected override render(): TemplateResult {
    if (!this.#options) return this.#notice(text.badDelay(MOST_DELAY_SECONDS));
    if (!this.#link) return this.#notice(exitMessageOf({ code: 'unknown-room' }));
    const { client, delayed } = this.#link;
    const { status } = client;
    if (status.state === 'closed') {
      return this.#notice(exitMessageOf(status.bye ?? { code: 'unavailable' }));
    }
    if (!delayed.view) {
      if (delayed.opensAt !== null) {
        return this.#notice(text.delayed(secondsUntil(delayed.opensAt, client.now())));
      }
      const { isOutage } = this.#reconnection;
      return this.#notice({ title: room.joining, text: isOutage ? room.unreachable : '' });
    }
    if (!(delayed.view.round.settings.mode in MODES)) return this.#notice(outdated);
    // A watcher isn't told the play key, but somebody may have put it in their name.
    const keys = { ...delayed.view.keys, play: this.code };
    const view = this.#reconnection.shown(concealed({ ...withShownNames(delayed.view), keys }));
    return this.#screen(view, delayed);
  }

  protected override updated(): void {
    fit([...this.querySelectorAll<HTMLElement>('.crowd, .winners')]);
  }

  /** Whether there is room for one column only: on an upright display, or at a stream's side. */
  get #isNarrow(): boolean {
    return portrait.matches || this.#options?.isTransparent === true;
  }

  #frame(scene: string, content: unknown): TemplateResult {
    return html`<main
      class="big-screen"
      tabindex="-1"
      data-scene=${scene}
      ?data-narrow=${this.#isNarrow}
      ?data-transparent=${this.#options?.isTransparent}
    >
      ${content}
    </main>`;
  }

  #notice({ title, text: detail }: { title: string; text: string }): TemplateResult {
    const content = html`<div class="plate">
      ${logo}
      <h1>${title}</h1>
      <p>${detail}</p>
    </div>`;
    return this.#frame('notice', content);
  }

  #screen(view: RoomView, delayed: DelayedRoom): TemplateResult {
    const scene = sceneOf(view);
    const sides = scene.name === 'lobby' ? null : viewOfTeams(view);
    const moment = momentOf(sides ?? view, delayed.now());
    const { title, detail } = headlineOf(scene, moment);
    const game = gameName(view.round.settings);
    const names = [view.room.title, title === game ? '' : game].filter(Boolean);
    const count = countOf(moment);
    const delay = this.#options?.delaySeconds;
    const content = html`<header>
        ${logo}
        <div class="headline">
          <h1 class="clipped"><bdi>${names.join(' · ') || site.name}</bdi></h1>
          <h2 class="clipped">${title}</h2>
        </div>
        <p class="detail">${detail}</p>
        ${scene.name === 'round' && !view.round.result && !detail ? readings(moment) : nothing}
      </header>
      ${keyed(scene.name, html`<div class="scene-body">${this.#body(scene, view, moment, delayed)}</div>`)}
      ${count === null ? nothing : keyed(count, html`<p class="big-count">${count}</p>`)}
      <footer>
        ${scene.name === 'lobby' ? nothing : invitationLine(this.#invitation(view))}
        <p class="outage" role="status">${this.#reconnection.isOutage ? room.reconnecting : ''}</p>
        ${delay ? html`<p>${text.behind(delay)}</p>` : nothing}
      </footer>`;
    return this.#frame(scene.name, content);
  }

  #body(scene: Scene, view: RoomView, moment: Moment, delayed: DelayedRoom): unknown {
    switch (scene.name) {
      case 'lobby': {
        const invitation = this.#invitation(view);
        return [
          invitation && invitationCard(invitation, inviteBase(this.info).caveat),
          crowd(view),
        ];
      }
      case 'round': {
        const rows = roundRows(moment, view);
        const hasBoards = view.round.boards.length > 0 && !this.#options?.isTransparent;
        if (!hasBoards) return this.#ladder(rows, 'whole');
        return [this.#ladder(rows, 'beside'), boards(view, rows, delayed, this.#wall)];
      }
      case 'table':
        return this.#ladder(matchRows(view, scene.match), 'whole');
      case 'podium': {
        const { match } = scene;
        const rows = matchRows(view, match);
        if (!hasWinner(match)) return this.#ladder(rows, 'whole');
        return html`<div class="winners">${podium(match, view)}</div>
          ${this.#ladder(rows, 'beside')} ${confetti}`;
      }
    }
  }

  #ladder(rows: Row[], part: 'whole' | 'beside'): TemplateResult {
    const beside = rows.length > MOST_IN_COLUMN ? 2 : 1;
    const columns = this.#isNarrow ? 1 : part === 'whole' ? 3 : beside;
    return html`<sappers-ladder
      data-part=${part}
      data-columns=${columns}
      .rows=${rows}
      .mostColumns=${columns}
      .mostInColumn=${this.#isNarrow && part === 'beside' ? MOST_IN_COLUMN / 2 : MOST_IN_COLUMN}
    ></sappers-ladder>`;
  }

  #invitation(view: RoomView): Invitation | null {
    return isStreaming() ? null : invitationOf(view, inviteBase(this.info).base, this.code);
  }
}

function readings({ view: { round }, panel, now }: Moment): TemplateResult {
  const time = clockTime(now - (round.startedAt ?? now));
  const all: Reading[] = [panel.reading, { icon: 'clock', label: room.hud.time, value: time }];
  const cleared = percent(shareOpened(round.settings, openedIn(round.players)));
  // Where there is a leader, their figure is in the standings already.
  const shown: Reading[] = panel.track
    ? all.slice(panel.deadline === undefined ? 1 : 0)
    : [{ icon: 'grid', label: room.hud.cleared, value: cleared }, ...all];
  return html`<dl class="readings">
    ${shown.map(
      ({ icon: shape, label, value, urgent }) =>
        html`<div class=${urgent ? 'urgent' : ''}>
          <dt>${icon(shape)}${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
