import type { Seat } from '@sappers/model';

/** A dialog of the room, as it is asked for. Its code is loaded only then. */
export type RoomDialog =
  | { readonly name: 'menu' | 'invite' | 'game' | 'room' | 'rename' | 'bot' | 'removed' }
  | { readonly name: 'screen' | 'teams' | 'matches' }
  | { readonly name: 'challenge'; readonly replay: string }
  | { readonly name: 'member'; readonly seat: Seat };
