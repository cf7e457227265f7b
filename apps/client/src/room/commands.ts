import { MODES, type Cell } from '@sappers/model';
import type { Command, RoomView } from '@sappers/protocol';
import type { Answer, RoomClient } from '@sappers/sdk';
import type { Intent } from '../board/input/types.ts';
import { isAlone, isTryOpen, isHost, isUnderWay } from './people.ts';
import { startObstacle } from './permissions.ts';

type CellMove = 'reveal' | 'chord' | 'bomb';

/** A command as the page's parts ask for it. The sdk adds a move's turn and a chord's flags. */
export type CommandRequest =
  Exclude<Command, { type: CellMove }> | { readonly type: CellMove; readonly cell: Cell };

export function sendCommand(client: RoomClient, command: CommandRequest): Promise<Answer> {
  switch (command.type) {
    case 'reveal':
    case 'chord':
    case 'bomb':
      return client[command.type](command.cell);
    case 'next':
      // With others present, the room replaces only a round that has ended.
      if (client.view && isUnderWay(client.view) && !isAlone(client.view)) {
        void client.send({ type: 'stop' });
      }
      return client.send(command);
    default:
      return client.send(command);
  }
}

/** What starts the next round: the host's is a rematch, which skips the lobby if it can. */
export function againCommand(view: RoomView): CommandRequest {
  const isRematch = isHost(view) && MODES[view.round.settings.mode].competitive;
  return { type: isRematch && startObstacle(view) === null ? 'start' : 'next' };
}

export function mayRestart(view: RoomView): boolean {
  const isFree = !isTryOpen(view) && !view.match;
  return view.round.phase === 'running' && isFree && isHost(view) && isAlone(view);
}

/** What F2 sends: the next round after a result, or else a restart, if this viewer may. */
export function nextCommand(view: RoomView): CommandRequest | null {
  // A match starts its own rounds, and a stray key must not take its podium away.
  if (view.seat === null || view.match) return null;
  if (view.round.result) return againCommand(view);
  return mayRestart(view) ? { type: 'next' } : null;
}

/** The command that a gesture on the board stands for, if this viewer may send one. */
export function commandFor(
  view: RoomView,
  intent: Intent,
  isAiming: boolean,
): CommandRequest | null {
  if (view.seat === null) return null;
  switch (intent.type) {
    case 'next':
      return nextCommand(view);
    case 'reveal':
      return { type: isAiming ? 'bomb' : 'reveal', cell: intent.cell };
    case 'chord':
      return { type: 'chord', cell: intent.cell };
    case 'mark':
      return intent;
    case 'ping':
      return null;
  }
}
