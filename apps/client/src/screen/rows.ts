// What the screen's standings say, for a round and for a match.
import { MODES, type Progress, type Seat, type Team } from '@sappers/model';
import type { Entrant, Match, RoomView } from '@sappers/protocol';
import { figure } from '../language/formats.ts';
import { playerName } from '../match/entrant.ts';
import { fateOf } from '../match/fate.ts';
import { openingOf } from '../records/share-opened.ts';
import type { Track } from '../room/modes/panel.ts';
import { nameAt } from '../room/people.ts';
import type { Moment } from '../room/stage/moment.ts';
import { placesOf } from '../room/stage/places.ts';
import { entrantName, match as text } from '../strings/match.ts';
import { screenText } from '../strings/screen.ts';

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

/** `moment` has each team as one player, if there are teams. `everybody` is the view with their players. */
export function roundRows({ view, panel, now }: Moment, everybody: RoomView): Row[] {
  const { round } = view;
  const best = Math.max(1, ...round.players.map(({ score }) => score));
  const byCells = ({ score }: Progress): Track => ({ value: figure(score), share: score / best });
  const isRanked =
    MODES[round.settings.mode].competitive && round.phase !== 'countdown' && !round.result?.void;
  return placesOf(round).map(({ player, place }): Row => {
    const { value, share, onTurn } = (panel.track ?? byCells)(player);
    const { seat, team = null, status, frozenUntil } = player;
    const isFrozen = round.phase === 'running' && (frozenUntil ?? 0) > now;
    const whilePlaying = isFrozen ? 'frozen' : onTurn ? 'turn' : undefined;
    return {
      key: String(seat),
      place: isRanked ? place : null,
      name: nameAt(view, seat),
      seat,
      team,
      value,
      share,
      state: status === 'playing' ? whilePlaying : status,
      mates: team === null ? [] : matesIn(everybody, team),
    };
  });
}

/** A team's players, each with their own part of its score, the largest first. */
function matesIn(view: RoomView, team: Team): Row['mates'] {
  const { players, state } = view.round;
  return players
    .filter((player) => player.team === team)
    .sort((a, b) => b.score - a.score)
    .map(({ seat, score }) => ({
      name: nameAt(view, seat),
      value: figure(score - openingOf(state)),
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
        : { value: knockoutValue(entrant, match), share: 0 };
    return {
      key: team === null ? id : `team ${team}`,
      place: match.played > 0 ? entrant.place : null,
      name: entrantName(entrant),
      seat: members.find((member) => member.id === id)?.seat ?? 0,
      team,
      ...figures,
      ...(match.format === 'series' &&
        gained > 0 &&
        !match.ending && { gain: text.table.gained(gained) }),
      state: isJustOut ? 'just-out' : isOut ? 'out' : undefined,
      mates: team === null ? [] : players.map((player) => ({ name: playerName(player) })),
    };
  });
}

function knockoutValue(entrant: Entrant, match: Match): string {
  const fate = fateOf(match, entrant);
  if (fate === null) return '';
  return fate === 'out' ? screenText.outIn(entrant.outIn ?? 0) : text.table.fates[fate];
}
