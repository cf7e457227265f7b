import { MODES, settingsSchema, type ModeName, type Settings } from '@sappers/model';
import { DEFAULT_LIMITS } from '@sappers/protocol';
import type { Daily, Limits, RoomSummary, SettingsRequest } from '@sappers/protocol';
import { createRoom, fetchDaily, fetchPublicRooms, openDaily, quickPlay } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playerToken } from '../app/identity.ts';
import { keepFresh } from '../app/keep-fresh.ts';
import '../app/offline-notice.ts';
import { onOwnDay } from '../app/own-day.ts';
import { RoomOpener } from '../app/room-opener.ts';
import { BASE } from '../app/router.ts';
import { serverInfo } from '../app/server-info.ts';
import { recall, remember } from '../app/storage.ts';
import '../files/file-drop.ts';
import '../identity/own-rooms.ts';
import { defaultsOf } from '../settings/draft.ts';
import '../settings/settings-form.ts';
import { home } from '../strings/home.ts';
import { fetched, whenLoaded } from '../ui/fetched.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { dailyCard, openRooms, quickPlayCard } from './cards.ts';
import './home-page.css';
import './join-card.ts';
import { scene } from './scene.ts';

const ROOMS_REFRESH_MS = 10_000;
/** The server says when its day has turned, since this device's clock may be wrong. */
const DAILY_REFRESH_MS = 60_000;

@customElement('sappers-home-page')
export class HomePage extends LightElement {
  @state() private limits = DEFAULT_LIMITS;
  @state() private rooms: readonly RoomSummary[] = [];
  @state() private daily: Daily | null = null;
  readonly #opener = new RoomOpener(this);
  readonly #lastSettings = lastSettings();

  override connectedCallback(): void {
    super.connectedCallback();
    keepFresh(() => this.#listRooms(), ROOMS_REFRESH_MS, this.whileConnected);
    keepFresh(() => this.#loadDaily(), DAILY_REFRESH_MS, this.whileConnected);
  }

  protected override render(): TemplateResult {
    const create = ({ detail }: CustomEvent<SettingsRequest>): void => {
      remember('settings', JSON.stringify(detail));
      const evening = this.querySelector('sappers-evening-options')?.choice;
      void this.#opener.open(() => createRoom(BASE, { ...detail, ...evening }));
    };
    const playDaily = (): void =>
      void this.#opener.open(() => onOwnDay((day) => openDaily(BASE, playerToken(), day)));
    const playQuickly = (mode: ModeName): void =>
      void this.#opener.open(() => quickPlay(BASE, mode, playerToken()));
    return html`<div class="hero">
        <div class="pitch">
          <h1>${home.headline[0]}<em>${home.headline[1]}</em>${home.headline[2]}</h1>
          <p>${home.pitch}</p>
          <p>${home.newHere} <a href="how-to-play">${home.learn}</a></p>
        </div>
        ${scene()}
        <section class="card new-game" aria-label=${home.newGame}>
          <sappers-settings-form
            .initial=${this.#lastSettings}
            .limits=${this.limits}
            .more=${(game: Settings) => eveningOptions(game, this.limits)}
            .action=${home.play}
            .busy=${this.#opener.isBusy}
            @settings-chosen=${create}
          ></sappers-settings-form>
          <a class="button solo" href="solo">${icon('person')}${home.solo}</a>
        </section>
      </div>
      <sappers-own-rooms brief></sappers-own-rooms>
      <div class="ways-in">
        ${dailyCard(this.daily, playDaily, () => void this.#shareDaily())}
        ${this.limits.publicRooms ? quickPlayCard(playQuickly) : nothing}
        <sappers-join-card></sappers-join-card>
      </div>
      ${openRooms(this.rooms)}
      <sappers-offline-notice></sappers-offline-notice>
      <div class="small-print">
        <sappers-file-drop></sappers-file-drop>
        <p class="soft">${home.retention(this.limits.retentionDays)}</p>
      </div>`;
  }

  async #loadDaily(): Promise<void> {
    this.daily = await onOwnDay((day) => fetchDaily(BASE, playerToken(), day)).catch(() => null);
  }

  async #listRooms(): Promise<void> {
    this.limits = (await serverInfo())?.limits ?? DEFAULT_LIMITS;
    if (this.limits.publicRooms) this.rooms = await fetchPublicRooms(BASE).catch(() => []);
  }

  async #shareDaily(): Promise<void> {
    const { daily } = this;
    if (daily) await (await fetched(import('../daily/daily-share.ts')))?.openDailyShare(daily);
  }
}

/** Teams and matches are loaded only once a mode that has them is chosen. */
function eveningOptions(game: Settings, limits: Limits): unknown {
  if (!MODES[game.mode].competitive) return nothing;
  whenLoaded(import('../settings/evening-options.ts'), () => undefined);
  return html`<sappers-evening-options .game=${game} .limits=${limits}></sappers-evening-options>`;
}

function lastSettings(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(recall('settings') ?? ''));
  } catch {
    return defaultsOf({});
  }
}
