import type { RoomView } from '@sappers/protocol';
import { panelOf } from '../modes/index.ts';
import { secondsUntil, type Panel } from '../modes/panel.ts';
import { isCompeting, isOutOfLives, progressAt } from '../people.ts';

/** Why nobody, or at least not this page, can move in a competitive round just now. */
export type Hold =
  { readonly kind: 'offline' | 'waiting' } | { readonly kind: 'resuming'; readonly msLeft: number };

/** A round at one instant, from the viewer's seat. */
export interface Moment {
  readonly view: RoomView;
  /** Where teams play: the same view, with each team as one player. */
  readonly teams?: RoomView;
  /** The time that the round's clocks show. It stands still during a pause or an outage. */
  readonly now: number;
  readonly hold: Hold | null;
  readonly panel: Panel;
  readonly isPlaying: boolean;
  /** In whole seconds. */
  readonly frozenFor: number;
}

/** Both times are the server's. `offlineSince` is set once the page knows that it is cut off. */
export function momentOf(
  view: RoomView,
  time: number,
  offlineSince: number | null = null,
  teams?: RoomView,
): Moment {
  const now = view.round.pause?.since ?? offlineSince ?? time;
  const hold = holdOf(view, time, offlineSince !== null);
  const me = progressAt(view, view.seat);
  const isPlaying =
    view.round.phase === 'running' && me?.status === 'playing' && !isOutOfLives(view);
  const frozenFor = isPlaying ? secondsUntil(me.frozenUntil ?? 0, now) : 0;
  return { view, teams, now, hold, panel: panelOf(teams ?? view, now), isPlaying, frozenFor };
}

/** The moment as those who are ranked in it: the teams, or else the players. */
export const bySides = (moment: Moment): Moment => ({
  ...moment,
  view: moment.teams ?? moment.view,
});

function holdOf(view: RoomView, time: number, isOffline: boolean): Hold | null {
  const { pause } = view.round;
  if (!isCompeting(view)) return null;
  if (isOffline) return { kind: 'offline' };
  if (!pause) return null;
  return pause.until === null
    ? { kind: 'waiting' }
    : { kind: 'resuming', msLeft: pause.until - time };
}

/** The figure of a countdown to the start, or to the end of a pause. The server says when it is over. */
export function countOf({ view: { round }, hold, now }: Moment): number | null {
  if (hold) return hold.kind === 'resuming' ? Math.max(secondsUntil(hold.msLeft, 0), 1) : null;
  if (round.phase !== 'countdown') return null;
  return Math.max(secondsUntil(round.startedAt ?? now, now), 1);
}

/** How long until a figure that counts seconds changes, if any does. */
export function untilNextSecond({
  view: { round, lobby },
  panel,
  hold,
  now,
}: Moment): number | null {
  if (round.result && lobby.startsAt !== null && lobby.startsAt > now)
    return ((lobby.startsAt - now) % 1000) + 1;
  if (hold?.kind === 'resuming') return hold.msLeft > 0 ? (hold.msLeft % 1000) + 1 : null;
  if (hold || round.pause || round.result || round.startedAt === null) return null;
  const thaws = round.players.map(({ frozenUntil }) => frozenUntil ?? 0).filter((at) => at > now);
  const anchors = [round.startedAt, panel.deadline ?? round.startedAt, ...thaws];
  const waits = anchors.map((at) => (((at - now) % 1000) + 1000) % 1000);
  return Math.min(...waits) + 1;
}
