// The rules of a match: who plays, what a round does to the table, and when it is decided.
import { MODES, type Result, type Standing, type Team } from '@sappers/model';
import type { Entrant, Match, NamedPlayer } from '@sappers/protocol';
import type { StoredDetails, StoredMatch, StoredReplayHead } from '../stored.ts';

/** A team's or a player's part in a round's result. */
type Finish = Pick<Standing, 'place' | 'gaveUp' | 'removed'>;

export const matchUnderWay = ({ match }: StoredDetails): StoredMatch | null =>
  match?.ending === null ? match : null;

/** `played` rounds have gone by without them. */
export function newEntrant(team: Team | null, players: NamedPlayer[], played: number): Entrant {
  const places = Array.from({ length: played }, () => null);
  const standing = { points: 0, gained: 0, places, outIn: null, left: false, won: false };
  return { place: 1, team, players, ...standing };
}

export function includes(entrant: Entrant, player: { id: string; team?: Team }): boolean {
  return entrant.team === null
    ? entrant.players[0]?.id === player.id
    : entrant.team === player.team;
}

/** Those who play the next round, if they are there. */
export function contendersOf({ entrants, tieBreak }: Match): Entrant[] {
  return entrants.filter(({ left, outIn, place }) => !left && !outIn && (!tieBreak || place === 1));
}

/** Whether the next round puts somebody out. */
export const eliminates = ({ format, tieBreak }: Match): boolean =>
  format === 'knockout' || tieBreak;

/** Those who are first in a series, once there are points. A knockout has no lead to keep. */
export function leadersOf(match: Match): Entrant[] {
  if (match.format !== 'series') return [];
  return contendersOf(match).filter(({ place, points }) => place === 1 && points > 0);
}

/** The match with these entrants, in order and with their places. */
export function withEntrants(match: StoredMatch, entrants: readonly Entrant[]): StoredMatch {
  const compare = (a: Entrant, b: Entrant): number => {
    const [ofA, ofB] = [meritsOf(match, a), meritsOf(match, b)];
    const nth = ofA.findIndex((merit, index) => merit !== ofB[index]);
    return nth < 0 ? 0 : Math.sign((ofB[nth] ?? 0) - (ofA[nth] ?? 0));
  };
  const placed: Entrant[] = [];
  for (const entrant of entrants.toSorted(compare)) {
    const above = placed.at(-1);
    const isTied = above !== undefined && compare(above, entrant) === 0;
    placed.push({ ...entrant, place: isTied ? above.place : placed.length + 1 });
  }
  const tieBreak = match.format === 'series' && match.played >= (match.rounds ?? 0);
  return { ...match, tieBreak, entrants: placed };
}

/** What ranks an entrant, the weightiest first. More is better. */
function meritsOf({ format, played }: Match, entrant: Entrant): number[] {
  const { points, places, outIn, left } = entrant;
  const lasted = outIn ?? Infinity;
  const placeThen = -(places[(outIn ?? played) - 1] ?? Infinity);
  // Whoever leaves can't win, but a place that a knockout has already given them is theirs.
  if (format === 'knockout') return [lasted, Number(!left || outIn !== null), placeThen];
  return [Number(!left), points, lasted, outIn === null ? 0 : placeThen];
}

export function withResult(match: StoredMatch, round: StoredReplayHead): StoredMatch {
  const { cast, result, settings } = round;
  const isHostsDoing = result.reason === 'host' || result.reason === 'abandoned';
  if (result.void) return { ...match, unsettled: match.unsettled + Number(!isHostsDoing) };

  const finishOf = ({ team, players }: Entrant): Finish | undefined => {
    if (team !== null) return result.teams?.find((finish) => finish.team === team);
    const seat = cast.find(({ id }) => id === players[0]?.id)?.seat;
    return result.standings.find((finish) => finish.seat === seat);
  };
  const finishes = finishesOf(result);
  const contenders = contendersOf(match);
  // Where players take turns at a round, those who didn't play are only waiting.
  const absent = 'lineUp' in MODES[settings.mode] ? [] : contenders.filter((one) => !finishOf(one));
  const losers = eliminates(match) ? [...slowestOf(match, finishOf), ...absent] : [];
  const played = match.played + 1;

  const entrants = match.entrants.map((entrant) => {
    const place = finishOf(entrant)?.place ?? null;
    const beaten = finishes.filter((other) => other.place > (place ?? Infinity) && !other.removed);
    const gained = match.tieBreak ? 0 : beaten.length;
    const missesOut = match.format === 'knockout' && entrant.left;
    const outIn = entrant.outIn ?? (missesOut || losers.includes(entrant) ? played : null);
    const places = [...entrant.places, place];
    return { ...entrant, points: entrant.points + gained, gained, places, outIn };
  });
  const unsettled = eliminates(match) && losers.length === 0 ? match.unsettled + 1 : 0;
  return withEntrants({ ...match, played, unsettled }, entrants);
}

/** The teams', or else the players'. A team counts as removed if all of its players were. */
function finishesOf({ teams, standings }: Result): readonly Finish[] {
  if (!teams) return standings;
  return teams.map((finish) => {
    const players = standings.filter(({ team }) => team === finish.team);
    return { ...finish, removed: players.every(({ removed }) => removed) };
  });
}

function slowestOf(match: Match, finishOf: (entrant: Entrant) => Finish | undefined): Entrant[] {
  const field = contendersOf(match).filter(finishOf);
  const placeOf = (entrant: Entrant): number => finishOf(entrant)?.place ?? Infinity;
  const cut = survivorsOf(match, field.length);
  const losers = field.filter((entrant) => placeOf(entrant) > cut || finishOf(entrant)?.gaveUp);
  if (losers.length > 0) return losers;
  // Those who tie across the cut all stay, unless nobody would go.
  const last = Math.max(...field.map(placeOf));
  return last > 1 ? field.filter((entrant) => placeOf(entrant) === last) : [];
}

/** Half of the field, or the share that leaves one after the rounds that the host has asked for. */
function survivorsOf({ rounds, played }: Match, field: number): number {
  if (rounds === null) return Math.ceil(field / 2);
  const roundsLeft = Math.max(rounds - played, 1);
  return Math.max(Math.min(Math.round(field ** (1 - 1 / roundsLeft)), field - 1), 1);
}

export function isDecided(match: Match): boolean {
  const { format, entrants, played, tieBreak } = match;
  if (format === 'knockout') return entrants.filter(({ outIn }) => outIn === null).length < 2;

  const roundsLeft = (match.rounds ?? 0) - played;
  const [first, second, third] = contendersOf(match);
  // A tie-break that parts nobody leaves the win shared.
  const isShared = roundsLeft < 0 && !entrants.some(({ outIn }) => outIn === played);
  if (tieBreak) return !second || isShared;
  // A round of a duel is worth one point.
  return !third && first !== undefined && first.points - (second?.points ?? Infinity) > roundsLeft;
}

/** Those in first place, unless they have beaten nobody and nobody is behind them. */
export function withWinners(match: StoredMatch): StoredMatch {
  const isRanked = match.entrants.some(({ place }) => place > 1);
  const entrants = match.entrants.map((entrant) => {
    const { place, left, outIn, points } = entrant;
    return { ...entrant, won: place === 1 && !left && !outIn && (isRanked || points > 0) };
  });
  return { ...match, entrants };
}
