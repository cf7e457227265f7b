/** Those who share their secrets in a round: everybody, or a player or a team, by their first seat. */
export type Side = number;

/** The only side of a co-operative round, and the side that a shared board belongs to. */
export const EVERYBODY: Side = 0;

/** Sees only what everyone may: no side's secrets, and not what spectators are shown either. */
export const NO_SIDE: Side = -1;

/** Who may learn of something: everyone, or one side and perhaps those who aren't playing. */
export type Audience = 'everyone' | { readonly side: Side; readonly spectators: boolean };

/** `viewer` is null for a spectator: a watcher, or a member who isn't in the round. */
export function isInAudience(viewer: Side | null, audience: Audience): boolean {
  if (audience === 'everyone') return true;
  return viewer === null ? audience.spectators : viewer === audience.side;
}
