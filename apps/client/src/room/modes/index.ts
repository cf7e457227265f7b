import type { RoomView } from '@sappers/protocol';
import { contestPanel } from './contest.ts';
import { coopPanel } from './coop.ts';
import { huntPanel } from './hunt.ts';
import type { Panel } from './panel.ts';
import { racePanel } from './race.ts';

export function panelOf(view: RoomView, now: number): Panel {
  const { state } = view.round;
  switch (state.mode) {
    case 'coop':
      return coopPanel(view, state.livesLeft);
    case 'race':
      return racePanel(view, state.closesAt, now);
    case 'contest':
      return contestPanel(view, state.penalty);
    case 'hunt':
      return huntPanel(view, state, now);
  }
}
