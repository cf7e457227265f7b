// What a viewer is told of their own part in teams and a match.
import { MODES } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { match as words, matchTitle } from '../../strings/match.ts';
import { teamPlay } from '../../strings/team-play.ts';
import { teamName } from '../../strings/teams.ts';
import { isBetweenRounds, matchUnderWay, memberAt, progressAt } from '../people.ts';
import { ownEntrant } from './line-up.ts';

const text = words.own;

/** For the line under the room's title. */
export function factsOf(view: RoomView): string[] {
  const match = matchUnderWay(view);
  const team = memberAt(view, view.seat)?.team;
  const isInRound = !isBetweenRounds(view);
  return [...(match && isInRound ? [matchTitle(match)] : []), ...(team ? [teamName(team)] : [])];
}

export function teamRuleOf({ round }: RoomView): string {
  const { sharedBoard, ownBoards } = teamPlay.rules;
  return MODES[round.settings.mode].sharedBoard ? sharedBoard : ownBoards;
}

/** Why somebody with a seat is left out of the round in play or the next, unless they only came late for it. */
function whyLeftOut(view: RoomView): string | null {
  const me = memberAt(view, view.seat);
  const match = matchUnderWay(view);
  const own = ownEntrant(view);
  if (!me) return null;
  if (match && own?.outIn) return text.out;
  if (me.sittingOut) return text.sittingOut;
  if (match?.tieBreak && own?.place !== 1) return text.tieBreak;
  return match?.format === 'knockout' && !own ? text.late : null;
}

/** How the viewer stands in the match, between its rounds or at its end. */
export function standingOf(view: RoomView): string | null {
  const { match } = view;
  const own = ownEntrant(view);
  const leftOut = match?.ending ? null : whyLeftOut(view);
  if (leftOut || !match || !own || match.played === 0) return leftOut;
  const [place, of] = [own.place, match.entrants.length];
  if (match.ending) return own.team ? text.teamCame(place, of) : text.came(place, of);
  if (match.format === 'knockout') return own.team ? text.teamThrough : text.through;
  return own.team ? text.teamPlace(place, of) : text.place(place, of);
}

/** What to say under the board during a round, where the usual words would be wrong or too few. */
export function adviceOf(view: RoomView): string | null {
  const { phase, players } = view.round;
  const me = progressAt(view, view.seat);
  const match = matchUnderWay(view);
  if (!me) return phase === 'preparing' ? null : whyLeftOut(view);
  if (phase === 'countdown') {
    const sentences = [
      match && words.getReady(matchTitle(match)),
      me.team && `${teamPlay.playFor(me.team)} ${teamRuleOf(view)}`,
    ];
    return sentences.filter(Boolean).join(' ') || null;
  }
  if (!me.team || me.status === 'playing') return null;
  if (me.status === 'finished') return teamPlay.finished;
  const playsOn = players.some(({ team, status }) => team === me.team && status === 'playing');
  return playsOn ? teamPlay.out : null;
}
