import { makeCellName, type Cell, type Seat } from '@sappers/model';
import { boardStrings as text } from '../../strings/board.ts';
import type { ChangeSummary } from '../change-summary.ts';
import type { Scene } from '../scene.ts';

/** Messages that arrive within this time are announced as one. */
const BATCH_MS = 150;
/** What the others did is gathered for this long, which leaves a listener time to play. */
const DIGEST_MS = 4000;
const MOST_PLAYERS_NAMED = 3;

/** Decides what a screen reader is told, and when. `speak` puts it in a polite live region. */
export class Announcer {
  readonly #pending = new Set<string>();
  readonly #others = new Map<Seat, ChangeSummary>();
  #digestTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly speak: (message: string) => void,
    private readonly scene: () => Scene | null,
  ) {}

  say(message: string): void {
    if (this.#pending.size === 0) {
      setTimeout(() => {
        this.speak(text.sentences([...this.#pending]));
        this.#pending.clear();
      }, BATCH_MS);
    }
    this.#pending.add(message);
  }

  /** The player's own moves are announced at once, and the others' in the next digest. */
  report(seat: Seat, summary: ChangeSummary): void {
    if (summary.opened + summary.flagged.length + summary.hit.length === 0) return;
    const scene = this.scene();
    if (seat === scene?.seat) {
      this.say(deedsOf(scene, null, summary));
      return;
    }
    if (this.#others.size === 0) this.#digestTimer = setTimeout(() => this.#digest(), DIGEST_MS);
    const { opened = 0, flagged = [], hit = [] } = this.#others.get(seat) ?? {};
    this.#others.set(seat, {
      opened: opened + summary.opened,
      flagged: [...flagged, ...summary.flagged],
      hit: [...hit, ...summary.hit],
    });
  }

  dropPending(): void {
    this.#pending.clear();
  }

  dropDigest(): void {
    clearTimeout(this.#digestTimer);
    this.#others.clear();
  }

  #digest(): void {
    const scene = this.scene();
    const players = [...this.#others].sort(([, a], [, b]) => b.hit.length - a.hit.length);
    this.#others.clear();
    if (!scene) return;
    for (const [seat, summary] of players.splice(0, MOST_PLAYERS_NAMED)) {
      this.say(deedsOf(scene, scene.nameOf(seat) || text.someone, summary));
    }
    if (players.length > 0) this.say(text.othersPlayed(players.length));
  }
}

/** A null name is the listener's own. */
function deedsOf(scene: Scene, name: string | null, summary: ChangeSummary): string {
  const { opened, flagged, hit } = summary;
  const { deeds } = text;
  const first = ([cell = 0]: readonly Cell[]): string => makeCellName(scene.board, cell);
  const mines = scene.ownership === 'mines' ? deeds.found : deeds.hit;
  const sentences = [];
  if (hit.length > 0) sentences.push(mines(name, hit.length, first(hit)));
  if (opened > 0) sentences.push(deeds.opened(name, opened));
  if (flagged.length > 0) sentences.push(deeds.flagged(name, flagged.length, first(flagged)));
  return text.sentences(sentences);
}
