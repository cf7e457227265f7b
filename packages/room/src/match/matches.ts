import type { Settings } from '@sappers/model';
import type { Entrant, Match, MatchEndReason, NamedPlayer } from '@sappers/protocol';
import type { Details } from '../details.ts';
import type { Seats } from '../members/seats.ts';
import type { RoundLifecycle } from '../round/lifecycle.ts';
import type { Clock } from '../services.ts';
import type { SeatRecord, StoredMatch } from '../stored.ts';
import { namedMatch, withWins } from './standings.ts';
import { contendersOf, eliminates, includes, isDecided, matchUnderWay } from './table.ts';
import { leadersOf, newEntrant, withEntrants, withWinners } from './table.ts';

/** How long the table is shown between two rounds. */
const TABLE_MS = 10_000;
/** How long a match waits for a second entrant to come back. */
const DESERTED_MS = 60_000;
const MOST_UNSETTLED_ROUNDS = 3;
/** A crowd that passes through a long series must not grow its table for ever. */
const MOST_ENTRANTS = 512;

export interface MatchChanges {
  readonly hasNewStartTime: boolean;
  /** Those that are to be kept. */
  readonly ended: StoredMatch[];
}

/** Runs a room's matches between their rounds. Its waits aren't stored: an outage starts them again. */
export class Matches {
  #startsAt: number | null = null;
  #givesUpAt: number | null = null;
  #startsAtLastTake: number | null = null;
  readonly #ended: StoredMatch[] = [];

  constructor(
    private readonly lifecycle: RoundLifecycle,
    private readonly seats: Seats,
    private readonly details: Details,
    private readonly clock: Clock,
  ) {}

  get current(): StoredMatch | null {
    return matchUnderWay(this.details.current);
  }

  /** When the next round is to start. */
  get startsAt(): number | null {
    return this.#startsAt;
  }

  /** When `update` next has something to do, or a round is to start. */
  get dueAt(): number | null {
    return this.#startsAt ?? this.#givesUpAt;
  }

  /** The next round's settings, if the match mixes modes and boards. */
  nextGame(): Settings | undefined {
    const games = this.details.current.matchPlan?.games;
    return games?.[(this.current?.played ?? 0) % games.length];
  }

  /** As viewers see it. */
  view(): Match | null {
    const { seats } = this;
    const { match } = this.details.current;
    if (!match) return null;
    const known = [...seats.former(), ...seats.all()].map((record) => seats.playerOf(record));
    return namedMatch(match, new Map(known.map(({ id, name }) => [id, name])));
  }

  /** A round is about to start. If the room plays matches, it begins one or goes on with one. */
  startRound(): void {
    const { matchPlan, lastMatch = 0 } = this.details.current;
    if (this.current) this.setPaused(false);
    else if (matchPlan) {
      const { format, rounds } = matchPlan;
      const progress = { played: 0, unsettled: 0, paused: false, tieBreak: false, ending: null };
      const match = { id: lastMatch + 1, format, rounds, ...progress, entrants: [] };
      this.details.update({ match: withEntrants(match, this.#newcomersTo(match)) });
    }
  }

  setPaused(paused: boolean): void {
    const { current } = this;
    if (current && current.paused !== paused)
      this.details.update({ match: { ...current, paused } });
  }

  /** Whether this player leads the series: alone, or as the last of a team to have a seat. */
  isLeader(playerId: string): boolean {
    return this.#leaders().some(({ players }) => {
      const seated = players.filter(({ id }) => this.seats.ofPlayer(id));
      return seated.length === 1 && seated[0]?.id === playerId;
    });
  }

  /** Call it after any change. */
  update(): void {
    const { lifecycle, details } = this;
    if (lifecycle.isBetweenRounds) {
      // Somebody who was removed during the round may have taken the lead with it.
      const isBanned = ({ id }: NamedPlayer): boolean => this.seats.isBanned(id);
      if (this.#leaders().some(({ players }) => players.every(isBanned))) this.end('host');
      const before = this.current;
      this.#followSeats();
      if (before) this.#endIfOver(before);
    } else if (details.current.match?.ending) {
      details.update({ match: undefined });
    }
    this.#wait();
  }

  end(reason: MatchEndReason): void {
    const { current, details } = this;
    if (!current) return;
    const ending = { at: this.clock.date(), reason };
    const ended = { ...current, paused: false, tieBreak: false, ending };
    const hasWinners = ended.played > 0 && (reason === 'decided' || reason === 'deserted');
    const match = hasWinners ? withWinners(ended) : ended;
    details.update({ match });
    if (match.played === 0) return;
    details.update({
      lastMatch: match.id,
      winners: withWins(details.current.winners ?? [], match),
    });
    this.#ended.push(match);
  }

  takeChanges(): MatchChanges {
    const hasNewStartTime = this.#startsAt !== this.#startsAtLastTake;
    this.#startsAtLastTake = this.#startsAt;
    return { hasNewStartTime, ended: this.#ended.splice(0) };
  }

  #leaders(): Entrant[] {
    return this.current ? leadersOf(this.current) : [];
  }

  /** Notes who has left or come back, who is in which team, and latecomers to a series. */
  #followSeats(): void {
    const { current } = this;
    if (!current) return;
    const [seated, willing] = [this.seats.all(), this.seats.willing()];
    const entrants = current.entrants.map((entrant) => followed(entrant, seated, willing));
    const newcomers = eliminates(current) ? [] : this.#newcomersTo(current);
    const isSame = entrants.every((entrant, nth) => entrant === current.entrants[nth]);
    if (isSame && newcomers.length === 0) return;
    this.details.update({ match: withEntrants(current, [...entrants, ...newcomers]) });
  }

  #newcomersTo({ entrants, played }: Match): Entrant[] {
    const outside = this.seats
      .willing()
      .filter((record) => !entrants.some((entrant) => includes(entrant, record)));
    if (!this.details.current.teams) {
      const admitted = outside.slice(0, MOST_ENTRANTS - entrants.length);
      return admitted.map((record) => newEntrant(null, [unnamed(record)], played));
    }
    return Array.from(new Set(outside.flatMap(({ team }) => team ?? [])), (team) => {
      const players = outside.filter((record) => record.team === team).map(unnamed);
      return newEntrant(team, players, played);
    });
  }

  /** `before` is the match as play alone left it, before anybody's going was noted. */
  #endIfOver(before: StoredMatch): void {
    const { current } = this;
    if (!current) return;
    const isDeserted = contendersOf(current).length < 2;
    const isEndedByGoing = (isDeserted || isDecided(current)) && !isDecided(before);
    // A removal must not hand anybody the match.
    if (isEndedByGoing && contendersOf(before).some((one) => this.#wasRemoved(one)))
      this.end('host');
    else if (isDecided(current)) this.end('decided');
    else if (isDeserted) this.end('deserted');
    else if (current.unsettled >= MOST_UNSETTLED_ROUNDS) this.end('stalled');
    else if (this.clock.now() >= (this.#givesUpAt ?? Infinity)) this.#giveUpOnAbsentees(current);
  }

  /** Whether an entrant has gone, and not by choice. A built-in bot never chooses to. */
  #wasRemoved({ players }: Entrant): boolean {
    const { seats } = this;
    if (players.some(({ id }) => seats.ofPlayer(id))) return false;
    const sentAway = seats.former().filter(({ cause, house }) => cause === 'removed' || house);
    return players.some(({ id }) => sentAway.some((former) => former.id === id));
  }

  #giveUpOnAbsentees(match: StoredMatch): void {
    const absent = this.#absentFrom(match);
    const there = contendersOf(match).length - absent.length;
    if (there > 1) return;
    if (eliminates(match) && there === 1) {
      const entrants = match.entrants.map((entrant) =>
        absent.includes(entrant) ? { ...entrant, outIn: match.played + 1 } : entrant,
      );
      this.details.update({ match: withEntrants(match, entrants) });
    }
    this.end(eliminates(match) && there === 0 ? 'stalled' : 'deserted');
  }

  #absentFrom(match: Match): Entrant[] {
    const willing = this.seats.willing();
    return contendersOf(match).filter((entrant) => !willing.some((one) => includes(entrant, one)));
  }

  /** With nobody in the room, a match keeps until somebody is back. */
  #wait(): void {
    const { current, lifecycle, seats } = this;
    const isWaiting = current?.paused === false && lifecycle.isBetweenRounds;
    if (!isWaiting || !seats.hasPlayerPresent()) {
      this.#startsAt = this.#givesUpAt = null;
      return;
    }
    const now = this.clock.now();
    const canStart = contendersOf(current).length - this.#absentFrom(current).length > 1;
    this.#startsAt = canStart ? (this.#startsAt ?? now + TABLE_MS) : null;
    this.#givesUpAt = canStart ? null : (this.#givesUpAt ?? now + DESERTED_MS);
  }
}

function unnamed({ id, bot, house }: SeatRecord): NamedPlayer {
  return { id, name: house?.name ?? null, bot };
}

/** The same object if nothing has changed. A team that has left or is out keeps its last players. */
function followed(entrant: Entrant, seated: SeatRecord[], willing: SeatRecord[]): Entrant {
  // Somebody who joined a team long ago, and never came to the match, has no part in its result.
  const takesPart = (record: SeatRecord): boolean =>
    willing.includes(record) || entrant.players.some(({ id }) => id === record.id);
  const members = seated.filter((record) => includes(entrant, record) && takesPart(record));
  const left = members.length === 0;
  const players = left || entrant.outIn !== null ? entrant.players : members.map(unnamed);
  const isSame =
    left === entrant.left &&
    players.length === entrant.players.length &&
    players.every(({ id }, nth) => id === entrant.players[nth]?.id);
  return isSame ? entrant : { ...entrant, players, left };
}
