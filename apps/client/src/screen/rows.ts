// What the screen's standings say, for a round and for a match.
import { MODES, type Progress, type Seat, type Team } from '@sappers/model';
import type { Entrant, Match, RoomView } from '@sappers/protocol';
import { openingOf } from '../records/share-opened.ts';
import type { Track } from '../room/modes/panel.ts';
import { nameAt } from '../room/people.ts';
import type { Moment } from '../room/stage/moment.ts';
import { placesOf } from '../room/stage/places.ts';
import { teamPlacesOf } from '../room/teams/places.ts';
import { figure, formerPlayer } from '../strings/game.ts';
import { entrantName } from '../strings/match.ts';
import { screenText as text } from '../strings/screen.ts';
import { teamName } from '../strings/teams.ts';

/** A player or a team in the standings. */
export interface Row {
  readonly key: string;
  /** Null where nobody is ahead of anybody: in Co-op, before the start, and in a void round. */
  readonly place: number | null;
  readonly name: string;
  /** Gives a player their colour, and names a racer's board. */
  readonly seat: Seat;
  readonly team: Team | null;
  readonly value: string;
  /** How far its bar is filled, from 0 to 1. */
  readonly share: number;
  /** The points just won. */
  readonly gain?: string;
  readonly state?: 'finished' | 'frozen' | 'turn' | 'out' | 'just-out';
  readonly mates: readonly { readonly name: string; readonly value?: string }[];
}

export function roundRows({ view, panel, now }: Moment): Row[] {
  const { round } = view;
  const teams = teamPlacesOf(round);
  const best = Math.max(1, ...round.players.map(({ score }) => score));
  const bestTeam = Math.max(1, ...teams.map(({ team }) => team.score));
  const byCells = ({ score }: Progress): Track => ({ value: figure(score), share: score / best });
  const { competitive, sharedBoard } = MODES[round.settings.mode];
  const isRanked = competitive && round.phase !== 'countdown' && !round.result?.void;

  const rowOf = (player: Progress, place: number): Row => {
    const { value, share, onTurn } = (panel.track ?? byCells)(player);
    const { seat, status, frozenUntil } = player;
    const isFrozen = round.phase === 'running' && (frozenUntil ?? 0) > now;
    const whilePlaying = isFrozen ? 'frozen' : onTurn ? 'turn' : undefined;
    return {
      key: view.members.find((member) => member.seat === seat)?.id ?? `seat ${seat}`,
      place: isRanked ? place : null,
      name: nameAt(view, seat),
      seat,
      team: null,
      value,
      share,
      state: status === 'playing' ? whilePlaying : status,
      mates: [],
    };
  };
  if (teams.length === 0) return placesOf(round).map(({ player, place }) => rowOf(player, place));

  const opening = openingOf(round.state);
  return teams.map(({ team, place }) => ({
    ...rowOf(team, place),
    ...(sharedBoard && { share: Math.max(team.score, 0) / bestTeam }),
    key: `team ${team.team}`,
    name: teamName(team.team),
    team: team.team,
    mates: team.players
      .toSorted((a, b) => b.score - a.score)
      .map(({ seat, score }) => ({ name: nameAt(view, seat), value: figure(score - opening) })),
  }));
}

export function matchRows({ members }: RoomView, match: Match): Row[] {
  const best = Math.max(1, ...match.entrants.map(({ points }) => points));
  return match.entrants.map((entrant) => {
    const { team, players, points, gained, outIn, left } = entrant;
    const id = players[0]?.id ?? '';
    const isJustOut = outIn === match.played && !match.ending;
    const isOut = left || (outIn !== null && !match.ending);
    const figures =
      match.format === 'series'
        ? { value: figure(points), share: points / best }
        : { value: knockoutValue(entrant, isJustOut), share: 0 };
    return {
      key: team === null ? id : `team ${team}`,
      place: match.played > 0 ? entrant.place : null,
      name: entrantName(entrant),
      seat: members.find((member) => member.id === id)?.seat ?? 0,
      team,
      ...figures,
      ...(match.format === 'series' && gained > 0 && !match.ending && { gain: text.gain(gained) }),
      state: isJustOut ? 'just-out' : isOut ? 'out' : undefined,
      mates: team === null ? [] : players.map(({ name }) => ({ name: name ?? formerPlayer })),
    };
  });
}

function knockoutValue({ outIn }: Entrant, isJustOut: boolean): string {
  if (outIn === null) return '';
  return isJustOut ? text.out : text.outIn(outIn);
}
