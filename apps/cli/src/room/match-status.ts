import type { Entrant, Match, MatchEndReason, RoomView } from '@sappers/protocol';
import { counted } from '../output/wording.ts';

const MOST_ENTRANTS_LISTED = 8;
const ENDINGS: Record<MatchEndReason, string> = {
  decided: 'is over.',
  deserted: 'is over: too few were left to play.',
  host: 'was ended by the host, with no winner.',
  stalled: 'got nowhere, and has no winner.',
};

/** Where a match stands. Its table is shown between rounds. */
export function matchLines({ match, round, members, seat }: RoomView): string[] {
  if (!match) return [];
  if (round.phase !== 'lobby' && round.phase !== 'ended') return [headline(match, 'This is')];
  const me = members.find((member) => member.seat === seat)?.id;
  const isMine = ({ players }: Entrant): boolean => players.some(({ id }) => id === me);
  const listed = match.entrants.filter((one, nth) => nth < MOST_ENTRANTS_LISTED || isMine(one));
  const paused = match.paused ? ' The match is paused.' : '';
  return [
    headline(match, 'Next is') + paused,
    ...listed.map((entrant) => rowOf(match, entrant, isMine(entrant))),
  ];
}

function headline({ format, rounds, played, tieBreak, ending }: Match, verb: string): string {
  if (ending) return `The ${format} ${ENDINGS[ending.reason]}`;
  if (tieBreak) return `${verb} a tie-break for first place.`;
  const of = format === 'series' ? ` of ${rounds}` : '';
  return `${verb} round ${played + 1}${of} in the ${format}.`;
}

function rowOf({ format }: Match, entrant: Entrant, isMine: boolean): string {
  const { place, team, players, points, outIn, left, won } = entrant;
  const name = team === null ? (players[0]?.name ?? 'A former player') : `Team ${team}`;
  const fate = outIn === null ? 'still in' : `out in round ${outIn}`;
  const facts = [
    format === 'series' ? counted(points, 'point') : !won && fate,
    left && 'left',
    won && 'the winner',
  ];
  return `  ${place}. ${name}${isMine ? ' (you)' : ''}: ${facts.filter(Boolean).join(', ')}`;
}
