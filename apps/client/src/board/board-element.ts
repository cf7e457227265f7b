import { updateWhenLocaleChanges } from '@lit/localize';
import { isOnGrid, makeCellName, NOBODY, usesFlag } from '@sappers/model';
import type { Cell, Seat } from '@sappers/model';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { preferences } from '../preferences/preferences.ts';
import { playSound } from '../sound/sound.ts';
import { boardStrings as text } from '../strings/board.ts';
import { fetched, lazily, whenLoaded } from '../ui/fetched.ts';
import { topDialog } from '../ui/top-dialog.ts';
import { BoardProperties } from './board-properties.ts';
import { boardStyles } from './board-styles.ts';
import { Controller } from './controller.ts';
import { summariseChange } from './change-summary.ts';
import { nearestEdge } from './edge.ts';
import type * as Feedback from './feedback.ts';
import { FreshCells } from './fresh-cells.ts';
import { feedKey, listen } from './input/listeners.ts';
import type { Command, InputContext, Intent, Tool } from './input/types.ts';
import type { Minimap } from './minimap.ts';
import type { Palette } from './paint/palette.ts';
import type { PingLabels } from './ping-labels.ts';
import { PlaceMemory } from './places.ts';
import { faceIn, ownerIn, type Scene } from './scene.ts';
import { describeNeighbours } from './speech/describe.ts';
import { Narrator } from './speech/narrator.ts';
import { renderToolbar } from './toolbar.ts';
import { hasTouchScreen, Viewport } from './viewport.ts';

const ZOOM_STEP = 1.25;
const LARGEST_DOCKED_SIDE = 60;

let feedback: typeof Feedback | null = null;

/** Once it is loaded it is used at once, so that an animation starts in its move's own frame. */
function withFeedback(use: (loaded: typeof Feedback) => void): void {
  if (feedback) use(feedback);
  else whenLoaded(import('./feedback.ts'), (loaded) => use((feedback = loaded)));
}

/**
 * `<sappers-board>` shows a board in the box that its parent gives it, and turns gestures into
 * `intent` events. `point` events say which cell the pointer or the keyboard is on.
 * It holds no rules and no connection: see `BoardProperties` for what it is told.
 */
export class BoardElement extends BoardProperties {
  static override styles = boardStyles;

  @state() private tool: 'dig' | 'flag' = 'dig';
  @state() private isPinging = false;

  readonly #surface = document.createElement('div');
  readonly #viewport: Viewport = new Viewport({
    picture: () => {
      const scene = this.scene;
      const interaction = this.#controller.interaction(this.disabled ? 0 : this.aim);
      return scene && { scene, interaction };
    },
    variant: () => this.variant,
    painted: (palette) => this.#painted(palette),
  });
  readonly #controller: Controller = new Controller(this.#viewport, {
    context: () => this.#inputContext(),
    raiseIntent: (intent) => this.#raiseIntent(intent),
    command: (command) => this.#command(command),
    point: (cell) => this.#point(cell),
    focusMoved: () => this.#narrator.refresh(),
  });
  readonly #narrator: Narrator = new Narrator({
    camera: this.#viewport.camera,
    scene: () => (this.#isPicture ? null : this.scene),
    focus: () => this.#controller.keepFocusInView(),
  });
  readonly #loadMinimap = lazily(
    async () => {
      const { Minimap } = await import('./minimap.ts');
      return (this.#minimap = new Minimap(this.#viewport, (cell) => this.showCell(cell)));
    },
    () => this.requestUpdate(),
  );
  #connection = new AbortController();
  #minimap: Minimap | null = null;
  #pingLabels: PingLabels | null = null;
  #lastPing: Cell | null = null;
  readonly #places = new PlaceMemory(this.#viewport.camera);
  readonly #freshCells = new FreshCells();
  readonly #lastCells = new Map<Seat, Cell>();

  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** Call this after changing `board.cells` in place. `by` is the seat that changed them. */
  cellsChanged(cells: ArrayLike<Cell>, by: Seat): void {
    const scene = this.scene;
    this.requestUpdate();
    if (scene) this.#showChange(scene, this.#freshCells.among(cells), by);
  }

  ping(cell: Cell, seat: Seat): void {
    if (!this.board || !isOnGrid(this.board, cell)) return;
    this.#lastPing = cell;
    this.#lastCells.set(seat, cell);
    const name = seat === this.seat ? text.you : this.nameOf(seat) || text.someone;
    withFeedback(({ pointOut, PingLabels }) => {
      pointOut(this.#viewport, cell, seat);
      this.#pingLabels ??= new PingLabels(this.#viewport.camera, (cell) => this.showCell(cell));
      this.#pingLabels.add(cell, seat, name);
      this.requestUpdate();
    });
    this.announce(text.pinged(name, makeCellName(this.board, cell)));
    if (this.variant === 'full') playSound('ping');
  }

  /** Brings a cell into view, points it out, and puts the keyboard's focus on it. */
  showCell(cell: Cell): void {
    if (!this.board || !isOnGrid(this.board, cell)) return;
    this.#controller.jumpTo(cell);
    withFeedback(({ pointOut }) => pointOut(this.#viewport, cell, null));
  }

  /** Goes to where a player points, or else to where they last moved or pinged. */
  showPlayer(seat: Seat): void {
    const cell = this.cursors.get(seat) ?? this.#lastCells.get(seat) ?? null;
    this.#showOrSay(cell, text.noPlayer(this.nameOf(seat) || text.someone));
  }

  /** The cell that the player's attention is most likely on. */
  get lookingAt(): Cell {
    return this.#controller.keyTarget().cell;
  }

  celebrate(): void {
    withFeedback(({ celebrate }) => celebrate(this.#viewport));
    if (this.variant === 'full') playSound('win');
  }

  /** Adds to the polite live region. Messages that arrive close together are read as one. */
  announce(message: string): void {
    this.#narrator.announcer.say(message);
  }

  /** Drops every name that was read out or shown earlier, since one of them has been deleted. */
  forgetNames(): void {
    this.#narrator.forget();
    this.#pingLabels?.clear();
    this.#surface.title = '';
  }

  override focus(): void {
    this.#narrator.grid.focus({ preventScroll: true });
    // A browser calls the focus visible until the first touch, but a finger has no use for a ring.
    if (hasTouchScreen()) this.#controller.usesKeyboard = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const surface = this.#surface;
    surface.classList.add('surface');
    this.#viewport.canvas.ariaHidden = 'true';
    surface.prepend(this.#viewport.canvas);
    this.#viewport.watch(surface, signal);

    surface.addEventListener('pointerdown', () => this.focus(), { signal });
    const showFocus = (): void => {
      this.#controller.usesKeyboard = this.#narrator.grid.matches(':focus-visible');
      this.#viewport.redraw();
    };
    surface.addEventListener('focusin', showFocus, { signal });
    surface.addEventListener('focusout', showFocus, { signal });
    listen(surface, this.#controller, signal);
    const onWindowKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') this.isPinging = false;
      if (event.key === 'F2' && !topDialog()) feedKey(this.#controller, event);
    };
    window.addEventListener('keydown', onWindowKey, { signal });
    this.#places.watch(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  override render(): TemplateResult {
    if (this.#isPicture) {
      return html`<div class="view" role="img" aria-label=${this.label || text.label}>
        ${this.#surface}
      </div>`;
    }
    const minimap = this.#minimap?.canvas;
    const toolbar = renderToolbar({
      tool: this.tool,
      isPinging: this.isPinging,
      allowMarks: this.allowMarks,
      allowPings: this.allowPings,
      minimap: this.#docksMinimap ? minimap : undefined,
      choose: (tool) => this.#choose(tool),
      command: (command) => this.#command(command),
    });
    return html`<div class="view">
        ${this.#surface}${this.#docksMinimap ? nothing : minimap}${this.#pingLabels?.element}
      </div>
      ${this.variant === 'full' ? toolbar : nothing} ${this.#narrator.render()}`;
  }

  override updated(changed: PropertyValues<this>): void {
    const { board, start, follow } = this;
    const { camera } = this.#viewport;
    const { grid } = this.#narrator;
    if (!board || this.#isPicture) grid.remove();
    else if (!grid.isConnected) this.#surface.append(grid);
    grid.ariaLabel = this.label || text.label;
    grid.ariaReadOnly = String(this.disabled);
    this.#surface.classList.toggle('pinging', this.#tool === 'ping');

    if (changed.has('round')) this.#forgetRound();
    const shown = camera.grid.board;
    if (board && (board.width !== shown.width || board.height !== shown.height)) {
      this.#viewport.show(board);
      this.#controller.reset();
      this.#narrator.refresh();
    } else if (changed.has('variant')) {
      this.#viewport.reframe();
    }
    if (board && start !== null && changed.has('start')) this.#controller.jumpTo(start);
    if (board && follow !== null && changed.has('follow')) camera.bringIntoView(follow);
    if (board) this.#places.open(this.placeKey && `${this.placeKey} ${this.round}`);
    if (changed.has('board') || changed.has('won')) this.#minimap?.cellsChanged();
    const scene = changed.has('pendingNumbers') && this.scene;
    if (scene) this.#showChange(scene, this.#freshCells.pendingIn(scene), this.seat);
    this.#viewport.redraw();
    this.#narrator.refreshSoon();
  }

  /** A picture takes no input and has no cells for a screen reader. */
  get #isPicture(): boolean {
    return this.variant === 'thumbnail' || this.variant === 'display';
  }

  get #tool(): Tool {
    if (this.isPinging && this.allowPings) return 'ping';
    return this.allowMarks ? this.tool : 'dig';
  }

  /** On a touch screen the minimap goes in the toolbar, unless the board needs a larger one. */
  get #docksMinimap(): boolean {
    const { width = 0, height = 0 } = this.board ?? {};
    return (
      this.variant === 'full' && hasTouchScreen() && Math.max(width, height) <= LARGEST_DOCKED_SIDE
    );
  }

  #showChange(scene: Scene, cells: ArrayLike<Cell>, by: Seat): void {
    const first = cells[0];
    if (first === undefined || this.variant === 'thumbnail') return;
    this.#minimap?.cellsChanged();
    this.#lastCells.set(by, first);
    const origin = by === this.seat ? this.#controller.focus : this.cursors.get(by);
    const change = { cells, by, origin, summary: summariseChange(scene, cells) };
    withFeedback(({ animateChange, soundChange }) => {
      animateChange(this.#viewport, scene, change);
      if (this.variant === 'full') soundChange(scene, change);
    });
    if (by !== NOBODY && !this.#isPicture) this.#narrator.announcer.report(by, change.summary);
  }

  #showOrSay(cell: Cell | null, otherwise: string): void {
    if (cell === null) this.announce(otherwise);
    else this.showCell(cell);
  }

  #forgetRound(): void {
    this.#pingLabels?.clear();
    this.#lastPing = null;
    this.#lastCells.clear();
    this.#controller.startRound();
    this.#viewport.stopEffects();
    this.#narrator.announcer.dropDigest();
  }

  #inputContext(): InputContext | null {
    const scene = this.scene;
    if (!scene || this.#isPicture) return null;
    return {
      ...preferences(),
      grid: this.#viewport.camera.grid,
      start: scene.start,
      faceOf: (cell) => faceIn(scene, cell),
      isAwaited: (cell) => scene.pendingReveals.has(cell),
      cellSize: this.#viewport.camera.size,
      tool: this.#tool,
      disabled: this.disabled,
      allowMarks: this.allowMarks,
      allowPings: this.allowPings,
    };
  }

  #painted(palette: Palette): void {
    const scene = this.scene;
    const { camera } = this.#viewport;
    // Where the board is one thing among others on a page, a finger may scroll past it.
    this.#surface.classList.toggle('scrolls', this.variant !== 'full' && camera.showsAll);
    if (!scene || this.#isPicture) return;
    this.#narrator.followCamera();
    this.#pingLabels?.follow();
    const minimap = camera.showsAll ? this.#minimap : this.#loadMinimap();
    minimap?.paint(scene, palette, this.#docksMinimap);
  }

  #choose(tool: Tool): void {
    this.isPinging = tool === 'ping' && !this.isPinging;
    if (tool !== 'ping') this.tool = tool;
  }

  #raiseIntent(intent: Intent): void {
    if (intent.type === 'ping') this.isPinging = false;
    if (this.variant === 'full' && intent.type === 'mark') {
      playSound(intent.mark === 'flag' ? 'flag' : 'unflag');
    }
    if (this.variant === 'full' || intent.type !== 'next') this.#raise('intent', intent);
  }

  #point(cell: Cell | null): void {
    const scene = this.scene;
    const owner = scene && cell !== null ? ownerIn(scene, cell) : NOBODY;
    // Initials can be shared, so resting the mouse on a cell gives its owner's whole name.
    this.#surface.title = owner === NOBODY || owner === this.seat ? '' : this.nameOf(owner);
    this.#raise('point', cell);
  }

  #raise<Type extends 'intent' | 'point' | 'hint'>(
    type: Type,
    detail: HTMLElementEventMap[Type]['detail'],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #command(command: Command): void {
    const scene = this.scene;
    if (!scene) return;
    const { camera } = this.#viewport;
    const { focus } = this.#controller;
    const commands: Record<Command, () => void> = {
      readNeighbours: () => this.announce(describeNeighbours(scene, focus)),
      readScore: () => {
        const { mines, cells } = scene.board;
        const minesLeft = scene.won ? 0 : mines - cells.filter(usesFlag).length;
        this.announce(this.scoreText || text.minesLeft(minesLeft));
      },
      goToEdge: () => {
        const edge = nearestEdge(scene.board, (cell) => faceIn(scene, cell), focus);
        this.#showOrSay(edge, text.noEdge);
      },
      goToPing: () => this.#showOrSay(this.#lastPing, text.noPing),
      zoomIn: () => camera.zoom(ZOOM_STEP),
      zoomOut: () => camera.zoom(1 / ZOOM_STEP),
      overview: () => camera.toggleOverview(),
      hint: () => this.#raise('hint', null),
      listKeys: () => void fetched(import('./key-list.ts')).then((part) => part?.openKeyList()),
    };
    commands[command]();
    if (this.#controller.usesKeyboard) camera.bringIntoView(this.#controller.focus);
    this.#viewport.redraw();
  }
}

customElements.define('sappers-board', BoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'sappers-board': BoardElement;
  }
  interface HTMLElementEventMap {
    intent: CustomEvent<Intent>;
    hint: CustomEvent<null>;
    point: CustomEvent<Cell | null>;
  }
}
