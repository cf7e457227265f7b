// What the page asks before a command that can't be undone: what would happen, as things stand.
import { MODES, type Progress, type Seat } from '@sappers/model';
import { isTry, type RoomView } from '@sappers/protocol';
import { clockTime } from '../../strings/game.ts';
import { questions as text } from '../../strings/questions.ts';
import type { Question } from '../../ui/confirm.ts';
import {
  clockAt,
  hasCompany,
  isTryOpen,
  isUnderWay,
  matchUnderWay,
  memberAt,
  nameAt,
  progressAt,
} from '../people.ts';
import { isOwner, locksOutLeaver, mayResign } from '../permissions.ts';
import {
  contenderAt,
  isLiveRival,
  isShared,
  risksElimination,
  type WeightyCommand,
} from '../stakes.ts';

/** `now` is the server's time. */
export function questionOf(view: RoomView, command: WeightyCommand, now: number): Question {
  switch (command.type) {
    case 'next':
      return ask(command.settings ? text.changeGame : text.restart, ofStopping(view, now));
    case 'stop':
      return ask(text.stop, ofStopping(view, now), isReplayed(view) && text.stop.again);
    case 'resign':
      return ask(text.resign, ofGivingUp(view), risksElimination(view) && text.resign.knockout);
    case 'leave':
      return ask(text.leave, ...ofLeaving(view));
    case 'handOver': {
      const { muted } = memberAt(view, command.seat) ?? {};
      const name = nameAt(view, command.seat);
      return ask(text.handOver, text.handOver.effect(name), muted && text.handOver.unmutes);
    }
    case 'clearFlags':
      return ask(text.clearFlags, text.clearFlags.effect(nameAt(view, command.seat)));
    case 'remove':
      return removal(view, command.seat);
    case 'replaceLinks': {
      const { effect, unlists } = text.replaceLinks;
      return ask(text.replaceLinks, effect, view.room.public && unlists);
    }
    case 'resetScore':
      return ask(text.resetScore, text.resetScore.effect);
    case 'endMatch':
      return ask(text.endMatch, text.endMatch.effect, isUnderWay(view) && ofStopping(view, now));
    case 'sitOut':
      return ask(text.sitOut, text.sitOut.effect);
  }
}

type Effect = string | false | undefined;

function ask({ title, action }: Omit<Question, 'effects'>, ...effects: Effect[]): Question {
  return { title, action, effects: effects.filter((effect) => typeof effect === 'string') };
}

const hasFinisher = ({ round }: RoomView): boolean =>
  round.players.some(({ status }) => status === 'finished');

const isReplayed = (view: RoomView): boolean => matchUnderWay(view) !== null && !hasFinisher(view);

const othersPlaying = (view: RoomView): Progress[] =>
  view.round.players.filter(({ seat, status }) => seat !== view.seat && status === 'playing');

function ofStopping(view: RoomView, now: number): string {
  const { settings, players } = view.round;
  const time = clockTime(clockAt(view, now));
  if (MODES[settings.mode].competitive && players.length > 1) {
    return hasFinisher(view) ? text.stop.stands : text.stop.void;
  }
  return isShared(view) ? text.stop.shared(time) : text.stop.own(time);
}

function ofGivingUp(view: RoomView): string {
  const others = othersPlaying(view);
  if (isTryOpen(view)) return text.resign.onlyTry;
  if (!isLiveRival(view, view.seat)) return others.length > 0 ? text.resign.team : text.resign.lost;
  const team = progressAt(view, view.seat)?.team;
  if (team && others.some((other) => other.team === team)) return text.resign.teammate;
  const areAway = others.length > 0 && others.every(({ seat }) => !memberAt(view, seat)?.online);
  return areAway && !hasFinisher(view) ? text.resign.void : text.resign.last;
}

function ofLeaving(view: RoomView): Effect[] {
  const { origin } = view.round;
  const wayBack = locksOutLeaver(view) ? text.leave.locked : text.leave.open;
  const isLastPlaying = othersPlaying(view).length === 0;
  const givesUp = isLiveRival(view, view.seat) || isLastPlaying;
  return [
    mayResign(view) && givesUp && ofGivingUp(view),
    contenderAt(view, view.seat)?.players.length === 1 && text.leave.match,
    isTry(origin) ? text.leave[origin.kind] : wayBack,
    isOwner(view) && hasCompany(view) && text.leave.host,
  ];
}

function removal(view: RoomView, seat: Seat): Question {
  const name = nameAt(view, seat);
  const onRound = isLiveRival(view, seat) && !hasFinisher(view) && ofRemovingRival(view, seat);
  const onMatch = ofRemovingEntrant(view, seat);
  if (memberAt(view, seat)?.builtIn)
    return ask(text.dismiss, text.dismiss.effect(name), onRound, onMatch);
  const { competitive } = MODES[view.round.settings.mode];
  const hasFlags = !competitive && !view.round.result && progressAt(view, seat) !== undefined;
  return ask(
    text.remove,
    text.remove.effect(name),
    hasFlags && text.remove.flags,
    onRound,
    onMatch,
  );
}

function ofRemovingEntrant(view: RoomView, seat: Seat): Effect {
  const entrant = contenderAt(view, seat);
  if (entrant?.players.length !== 1) return false;
  const leads = view.match?.format === 'series' && entrant.place === 1 && entrant.points > 0;
  return leads ? text.remove.leader : text.remove.match;
}

/** Follows the model's `removalOf`. A view has no count of moves, so one case stays open. */
function ofRemovingRival({ round }: RoomView, removed: Seat): Effect {
  const isKnockedOut = ({ hits }: Progress): boolean =>
    round.settings.mode === 'race' && round.settings.suddenDeath && hits > 0;
  const others = round.players.filter(({ seat }) => seat !== removed);
  const playing = others.filter(({ status }) => status === 'playing');
  if (new Set(playing.map(({ team, seat }) => team ?? -seat)).size >= 2) return text.remove.mayVoid;
  return (playing.length > 0 || others.some(isKnockedOut)) && text.remove.voids;
}
