// Plays an uploaded round through the rules. Its result is what they say, not what its sender does.
import { inflateRawSync } from 'node:zlib';
import { actionSchema, cellCount, clicksOf, isOnGrid, Minefield, Round } from '@sappers/model';
import type { Action, Layout, Settings } from '@sappers/model';
import type { Upload } from '@sappers/protocol';
import { packLayout, type StoredReplayHead } from '@sappers/room';
import { compress } from '../system.ts';

/** The only seat of an uploaded round. */
export const SEAT = 1;
/** Longer than any sitting. It keeps the sums of a player's times far from overflowing. */
const LONGEST_ROUND_MS = 365 * 24 * 60 * 60 * 1000;
/** A replay's readers take a list at a time, and count on it being as short as a room's. */
const LIST_ACTIONS = 500;

/**
 * What a device's player can do. None of these goes over the whole board, as a host's `clearFlags`
 * does. So the work is bounded by the upload's bytes and cells, for which its sender is charged.
 */
const DEVICE_ACTIONS: readonly Action['type'][] = [
  'begin',
  'join',
  'move',
  'hint',
  'carryOn',
  'resign',
  'stop',
  'pause',
  'resume',
];

export interface ReplayedUpload extends Pick<StoredReplayHead, 'layout' | 'result'> {
  /** Its actions as JSON lists, with nothing in them but what the rules read. */
  readonly lists: readonly string[];
}

/** The settings and the sizes must have been checked. A string says why it doesn't replay. */
export function replayUpload(upload: Upload): ReplayedUpload | string {
  const layout = readLayout(upload.settings, upload.layout);
  if (typeof layout === 'string') return layout;
  const listed = readList(upload.actions);
  if (!listed) return 'actions is not a packed JSON list of the stated length.';

  const round = new Round(upload.settings);
  round.lay(layout);
  const actions: Action[] = [];
  for (const item of listed) {
    // Without a marked start, a device lays the mines around the first reveal.
    const mustBeSafe = layout.start === null && round.startedAt === null;
    const action = actionSchema.safeParse(item).data;
    const problem = action ? perform(round, action, actions.at(-1)) : 'it is not an action';
    if (!action || problem)
      return `Action ${actions.length + 1} does not replay: ${problem ?? ''}.`;
    if (mustBeSafe && round.players.some(({ hits }) => hits > 0))
      return 'The first reveal hits a mine, which no round on a device can.';
    actions.push(action);
  }
  const { result } = round;
  if (!result?.standings.some(clicksOf)) return 'The round has not been played to its end.';
  if (result.timeMs > LONGEST_ROUND_MS) return 'The round took more than a year.';
  const lists = [];
  for (let first = 0; first < actions.length; first += LIST_ACTIONS)
    lists.push(JSON.stringify(actions.slice(first, first + LIST_ACTIONS)));
  return { layout: packLayout(layout, compress), result, lists };
}

/** Gives the reason if the action can't have happened. */
function perform(round: Round, action: Action, before: Action | undefined): string | null {
  const seats = action.type === 'begin' ? action.seats : 'seat' in action ? [action.seat] : [];
  if (seats.length > 1 || seats.some((seat) => seat !== SEAT)) return `only seat ${SEAT} may play`;
  if ('teams' in action || 'fresh' in action) return `only seat ${SEAT} may play`;
  if (!DEVICE_ACTIONS.includes(action.type)) return `a round on a device has no ${action.type}`;
  // While the clock stands still the page may be reloaded, and then count from anywhere.
  const isTimed = round.isLive && round.pausedAt === null;
  const earliest = action.type === 'pause' ? round.lastMoveAt : (before?.at ?? 0);
  if (isTimed && action.at < earliest) return 'its time runs backwards';
  const changes = round.apply(action);
  return typeof changes === 'string' ? `the rules refuse it (${changes})` : null;
}

function readLayout(settings: Settings, { mines, start }: Upload['layout']): Layout | string {
  const mined = inflated(mines, cellCount(settings));
  if (!mined?.every((byte) => byte <= 1)) return 'layout.mines is not a 0 or a 1 for each cell.';
  const minefield = new Minefield(settings, mined);
  if (minefield.mines !== settings.mines)
    return `layout.mines has ${minefield.mines} mines, but the settings say ${settings.mines}.`;
  if (start !== null && (!isOnGrid(settings, start) || minefield.isMine(start)))
    return 'layout.start is not a safe cell.';
  return { minefield, start };
}

function readList({ packed, bytes }: Upload['actions']): unknown[] | null {
  try {
    const list: unknown = JSON.parse(String(inflated(packed, bytes)));
    return Array.isArray(list) ? list : null;
  } catch {
    return null;
  }
}

/** Null unless it has exactly this length. It stops there, however far it would expand. */
function inflated(packed: string, length: number): Buffer | null {
  try {
    const bytes = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: length });
    return bytes.length === length ? bytes : null;
  } catch {
    return null;
  }
}
