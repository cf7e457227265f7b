import type { RoomView } from '@sappers/protocol';

const GUARD_MS = 600;

/** For a moment, what appears at a round's end takes no press: it would be meant for the board. */
export class ResultGuard {
  isOn = false;
  #hadResult: boolean | null = null;

  /** `ended` is called when that moment is over. */
  constructor(private readonly ended: () => void) {}

  follow({ round }: RoomView): void {
    const isNew = round.result !== null && this.#hadResult === false;
    this.#hadResult = round.result !== null;
    if (!isNew) return;
    this.isOn = true;
    setTimeout(() => {
      this.isOn = false;
      this.ended();
    }, GUARD_MS);
  }
}
