import type { Cell } from '@sappers/model';
import { html, type TemplateResult } from 'lit';
import { boardStrings as text } from '../../strings/board.ts';
import type { Camera } from '../camera.ts';
import type { Scene } from '../scene.ts';
import { AccessibleGrid } from './accessible-grid.ts';
import { Announcer } from './announcer.ts';

/** The grid is relabelled no more often than this. */
const REFRESH_MS = 100;
/** After a pan, the grid gets its new cells once the camera has been still for this long. */
const REST_MS = 300;

export interface NarratorHost {
  readonly camera: Camera;
  scene(): Scene | null;
  focus(): Cell;
}

/** Updates the ARIA grid and the live region, on timers so that no frame waits for them. */
export class Narrator {
  readonly announcer: Announcer;
  readonly #grid = new AccessibleGrid();
  readonly #liveRegion = document.createElement('div');
  #timer = 0;
  #cameraPlace = '';

  constructor(private readonly host: NarratorHost) {
    this.grid.setAttribute('aria-describedby', 'instructions');
    this.#liveRegion.className = 'spoken';
    this.#liveRegion.ariaLive = 'polite';
    this.announcer = new Announcer(
      (message) => this.#speak(message),
      () => host.scene(),
    );
  }

  get grid(): HTMLElement {
    return this.#grid.element;
  }

  render(): TemplateResult {
    return html`<p id="instructions" hidden>${text.instructions}</p>
      ${this.#liveRegion}`;
  }

  /** Empties the live region, with what was about to go in it, and labels the cells again. */
  forget(): void {
    this.announcer.dropPending();
    this.#liveRegion.textContent = '';
    this.refreshSoon();
  }

  refresh(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const scene = this.host.scene();
    const { camera } = this.host;
    if (scene && camera.frame.width > 0) this.#grid.update(scene, camera, this.host.focus());
  }

  refreshSoon(delayMs = REFRESH_MS): void {
    this.#timer ||= window.setTimeout(() => this.refresh(), delayMs);
  }

  followCamera(): void {
    const { camera } = this.host;
    const place = [camera.x, camera.y, camera.size, camera.frame.width, camera.frame.height].join();
    if (place === this.#cameraPlace) return;
    this.#cameraPlace = place;
    if (this.#grid.isStale(camera)) this.refresh();
    this.#grid.follow(camera);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.refreshSoon(camera.showsAll ? REFRESH_MS : REST_MS);
  }

  #speak(message: string): void {
    // A screen reader skips a message that equals the last one, so a repeat gets a trailing space.
    const isRepeat = this.#liveRegion.textContent === message;
    this.#liveRegion.textContent = isRepeat ? `${message}\u00a0` : message;
  }
}
