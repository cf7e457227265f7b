import type { Cell, Seat } from '@sappers/model';
import type { Pointer } from '@sappers/protocol';
import type { Answer } from '@sappers/sdk';
import type { CommandRequest } from './commands.ts';
import type { RoomDialog } from './dialogs/names.ts';

// The parts of a room hold no connection. They raise these events, and the page acts on them.

interface Signals {
  'room-command': { readonly command: CommandRequest; readonly answer: (answer: Answer) => void };
  'room-pointer': Pointer;
  'room-dialog': RoomDialog | null;
  /** The player's yes or no to the question that is showing. */
  'room-answer': boolean;
  'show-cell': Cell;
  'show-player': Seat;
  'toggle-panel': null;
  /** Unfolds the side panel, at the round's result. */
  'show-result': null;
}

type SignalEvents = { [Name in keyof Signals]: CustomEvent<Signals[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own
  interface HTMLElementEventMap extends SignalEvents {}
}

export function raise<Name extends keyof Signals>(
  from: EventTarget | null,
  name: Name,
  detail: Signals[Name],
): void {
  from?.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

export function request(from: EventTarget | null, command: CommandRequest): Promise<Answer> {
  return new Promise((answer) => raise(from, 'room-command', { command, answer }));
}

type Listener = (event: Event) => void;

export function raises<Name extends keyof Signals>(name: Name, detail: Signals[Name]): Listener {
  return ({ target }) => raise(target, name, detail);
}

export function sends(command: CommandRequest): Listener {
  return ({ target }) => void request(target, command);
}

export function opens(
  name: Exclude<RoomDialog, { seat: Seat } | { replay: string }>['name'],
): Listener {
  return raises('room-dialog', { name });
}
