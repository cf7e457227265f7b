import type { Seat } from '@sappers/model';

/** A board stays for at least this long, so that the eye can follow it. */
const STEADY_MS = 4000;

/** Which boards are on the wall, and where. One that stays among the leaders keeps its spot. */
export class Wall {
  #seats: readonly Seat[] = [];
  #changedAt = -Infinity;

  /** `ranking` has every board that could be shown, the most deserving first. */
  follow(ranking: readonly Seat[], spots: number, now: number): readonly Seat[] {
    const leaders = ranking.slice(0, spots);
    const isIntact =
      this.#seats.length === leaders.length && this.#seats.every((seat) => ranking.includes(seat));
    const newcomers = leaders.filter((seat) => !this.#seats.includes(seat));
    if (isIntact && (newcomers.length === 0 || now - this.#changedAt < STEADY_MS))
      return this.#seats;
    this.#changedAt = now;
    this.#seats = isIntact
      ? this.#seats.map((seat) => (leaders.includes(seat) ? seat : (newcomers.shift() ?? seat)))
      : leaders;
    return this.#seats;
  }
}
