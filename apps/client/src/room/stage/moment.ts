import type { RoomView } from '@sappers/protocol';
import { panelOf } from '../modes/index.ts';
import { secondsUntil, type Panel } from '../modes/panel.ts';
import { progressAt } from '../people.ts';

/** A round at one instant, from the viewer's seat. */
export interface Moment {
  readonly view: RoomView;
  readonly now: number;
  readonly panel: Panel;
  readonly isPlaying: boolean;
  /** In whole seconds. */
  readonly frozenFor: number;
}

export function momentOf(view: RoomView, now: number): Moment {
  const me = progressAt(view, view.seat);
  const isPlaying = view.round.phase === 'running' && me?.status === 'playing';
  const frozenFor = isPlaying ? secondsUntil(me.frozenUntil ?? 0, now) : 0;
  return { view, now, panel: panelOf(view, now), isPlaying, frozenFor };
}

/** How long until a figure that counts seconds changes, if any does. */
export function untilNextSecond({ view: { round }, panel, now }: Moment): number | null {
  if (round.result || round.startedAt === null) return null;
  const thaws = round.players.map(({ frozenUntil }) => frozenUntil ?? 0).filter((at) => at > now);
  const anchors = [round.startedAt, panel.deadline ?? round.startedAt, ...thaws];
  const waits = anchors.map((at) => (((at - now) % 1000) + 1000) % 1000);
  return Math.min(...waits) + 1;
}
