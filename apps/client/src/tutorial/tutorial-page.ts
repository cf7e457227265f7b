import { MODE_NAMES, NOBODY, PRESETS } from '@sappers/model';
import type { RoomSummary } from '@sappers/protocol';
import { createRoom } from '@sappers/sdk';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { RoomOpener } from '../app/room-opener.ts';
import { BASE } from '../app/router.ts';
import { recall, remember } from '../app/storage.ts';
import '../board/board-element.ts';
import type { Intent } from '../board/input/types.ts';
import { hasTouchScreen } from '../board/viewport.ts';
import { preferences, watchPreferences } from '../preferences/preferences.ts';
import { modeNames, modeRules } from '../strings/game.ts';
import { site } from '../strings/site.ts';
import { tutorial, type Gestures } from '../strings/tutorial.ts';
import { LightElement } from '../ui/light-element.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import { Course, EXERCISES, START } from './course.ts';
import './tutorial-page.css';

/** How to play, in one minute on a real board. */
@customElement('sappers-tutorial-page')
export class TutorialPage extends LightElement {
  @state() private course = new Course();
  @state() private slipped = false;
  readonly #opener = new RoomOpener(this);

  protected override firstUpdated(): void {
    watchPreferences(() => this.requestUpdate(), this.whileConnected);
  }

  protected override willUpdate(): void {
    this.nameTab(site.pageTitle(site.howToPlay));
  }

  protected override render(): TemplateResult {
    const { board, exercise } = this.course;
    const done = exercise ? EXERCISES.indexOf(exercise) : EXERCISES.length;
    const { title, text } = exercise ? tutorial.steps[exercise.name] : tutorial.done;
    const onwards = html`<div class="row">
      <button
        class="button primary"
        aria-busy=${this.#opener.isBusy}
        @click=${() => this.#opener.open(createBeginnerRoom)}
      >
        ${tutorial.done.play}
      </button>
      <button class="button" @click=${() => (this.course = new Course())}>
        ${tutorial.done.again}
      </button>
    </div>`;
    return html`<h1>${site.howToPlay}</h1>
      <section class="card practice">
        <sappers-board
          variant="plain"
          .label=${tutorial.board}
          .board=${board}
          .start=${board.opened === 0 ? START : null}
          .highlights=${exercise?.highlights ?? new Map()}
          .disabled=${!exercise}
          .won=${!exercise}
          @intent=${({ detail }: CustomEvent<Intent>) => this.#play(detail)}
        ></sappers-board>
        <div class="stack">
          <progress max=${EXERCISES.length} value=${done} aria-hidden="true"></progress>
          <div class="stack" role="status">
            <p class="eyebrow">
              ${exercise ? tutorial.step(done + 1, EXERCISES.length) : tutorial.done.eyebrow}
            </p>
            <h2>${title}</h2>
            <p>${text} <b>${exercise && tutorial.steps[exercise.name].task(gestures())}</b></p>
            ${this.slipped ? html`<p class="notice">${tutorial.oops}</p>` : nothing}
          </div>
          ${exercise ? nothing : onwards}
        </div>
      </section>
      ${reference()}`;
  }

  #play(intent: Intent): void {
    const changed = this.course.play(intent);
    this.slipped = changed === 'mine';
    this.requestUpdate();
    if (changed === 'mine') return;
    const board = this.querySelector('sappers-board');
    board?.cellsChanged(changed, NOBODY);
    if (!this.course.exercise) board?.celebrate();
  }
}

async function createBeginnerRoom(): Promise<RoomSummary> {
  const { width, height, mines } = PRESETS.beginner;
  const room = await createRoom(BASE, { width, height, mines });
  // The home page then offers a newcomer the same again.
  if (recall('settings') === null) remember('settings', JSON.stringify(room.settings));
  return room;
}

function gestures(): Gestures {
  if (hasTouchScreen()) return { open: 'tap', chordsOnClick: true };
  const { swapButtons, chordOnClick } = preferences();
  return { open: swapButtons ? 'right' : 'left', chordsOnClick: chordOnClick };
}

const entry = (heading: unknown, text: string): TemplateResult =>
  html`<li class="card">
    <h3>${heading}</h3>
    <p class="soft">${text}</p>
  </li>`;

const reference = (): TemplateResult =>
  html`<section class="stack">
      <h2>${tutorial.modes}</h2>
      <ul class="entries">
        ${MODE_NAMES.map((mode) => entry([modeIcon(mode), modeNames[mode]], modeRules[mode]))}
      </ul>
    </section>
    <section class="stack">
      <h2>${tutorial.controls}</h2>
      <ul class="entries">
        ${tutorial.inputs(preferences().swapButtons, preferences().chordOnClick).map(({ name, text }) => entry(name, text))}
      </ul>
    </section>`;
