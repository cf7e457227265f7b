import { clicksOf, MODES, opponentsBeaten, presetOf, type Standing } from '@sappers/model';
import { DAY_MS, isTry, startOfDay, type PlayerRecord } from '@sappers/protocol';
import type { Details } from '../details.ts';
import { matchUnderWay, withResult } from '../match/table.ts';
import type { Seats } from '../members/seats.ts';
import type {
  FinishedRound,
  NewRecord,
  Occupant,
  RoundHeader,
  StoredReplayHead,
} from '../stored.ts';

const PAST_ROUNDS_KEPT = 20;

/** Enters a round that has just ended in the room's score, history and match. Gives what is to be stored. */
export function enterResult(
  header: RoundHeader,
  replay: StoredReplayHead,
  seats: Seats,
  details: Details,
): FinishedRound {
  const { id: roundId, replayId } = header;
  const { endedAt, settings, cast, result } = replay;
  const winners: string[] = [];
  const records: NewRecord[] = [];
  for (const standing of result.standings) {
    const occupant = cast.find(({ seat }) => seat === standing.seat);
    if (!occupant) continue;
    const points = opponentsBeaten(result, standing);
    if (!result.void) seats.award(occupant.id, points, roundId);
    if (standing.place === 1 && points > 0) winners.push(occupant.id);
    // In a round of the first release, one player may have had two seats. The better one counts.
    const hasRecord = records.some(({ playerId }) => playerId === occupant.id);
    if (goesOnRecord(occupant, standing, replay) && !hasRecord)
      records.push(withTry(recordOf(occupant.id, standing, replayId, replay), header));
  }

  const { outcome, timeMs, carriedOn } = result;
  const { wins, losses, history } = details.current;
  const past = {
    replay: replayId,
    endedAt,
    settings,
    outcome,
    timeMs,
    winners,
    void: result.void,
    carriedOn,
  };
  // An expert restarts again and again, and that would push the real rounds out.
  const isListed = result.reason !== 'abandoned' || cast.length > 1;
  details.update({
    wins: wins + Number(outcome === 'won'),
    losses: losses + Number(outcome === 'lost'),
    history: isListed ? [past, ...history].slice(0, PAST_ROUNDS_KEPT) : history,
  });
  const match = matchUnderWay(details.current);
  if (match) details.update({ match: withResult(match, replay) });
  return { replayId, json: JSON.stringify(replay), records };
}

function goesOnRecord(
  { bot }: Occupant,
  standing: Standing,
  { settings, origin, result }: StoredReplayHead,
): boolean {
  if (bot) return false;
  // However a try ends, its player has seen the mines.
  if (isTry(origin)) return true;
  const isRanked = MODES[settings.mode].competitive && result.reason !== 'abandoned';
  return isRanked ? !result.void && !standing.removed : clicksOf(standing) > 0;
}

export function recordOf(
  playerId: string,
  standing: Standing,
  replayId: string,
  { endedAt, settings, origin, result, onDevice }: StoredReplayHead,
): NewRecord {
  const { outcome, reason } = result;
  const players = result.standings.length;
  // Alone, a competitive round finishes only when its board is clear or its player is out.
  const finishedAlone = players === 1 && outcome === 'finished' && standing.status !== 'out';
  const cleared = outcome === 'won' || finishedAlone;
  const won = cleared || (standing.place === 1 && opponentsBeaten(result, standing) > 0);
  const unaided = players === 1 && standing.hits + standing.hints === 0 && origin.kind === 'random';
  const preset = cleared && unaided && !result.paused ? presetOf(settings) : null;
  return {
    playerId,
    record: {
      replay: replayId,
      endedAt,
      settings,
      origin,
      outcome,
      reason,
      won,
      carriedOn: result.carriedOn,
      paused: result.paused,
      players,
      standing,
      onDevice,
    },
    category: preset && `${preset}/${settings.noGuess ? 'no-guess' : 'guessing'}`,
    day: null,
  };
}

function withTry(entry: NewRecord, { origin, dayEndsAt }: RoundHeader): NewRecord {
  if (!isTry(origin)) return entry;
  const hasPlace = earnsPlace(entry.record);
  if (origin.kind === 'challenge')
    return { ...entry, try: { challenge: origin.id, hasPlace, isLate: false } };
  const { day } = origin;
  const isLate = entry.record.endedAt >= (dayEndsAt ?? startOfDay(day) + DAY_MS);
  const attempt = { challenge: day, hasPlace: hasPlace && !isLate, isLate };
  return { ...entry, day: isLate ? null : day, try: attempt };
}

type Ending = Pick<PlayerRecord, 'outcome' | 'standing' | 'paused' | 'carriedOn' | 'onDevice'>;

/** Whether the player cleared a board of their own, in co-op alone or in a race. */
export const hasCleared = ({ outcome, standing }: Ending): boolean =>
  outcome === 'won' || standing.status === 'finished';

/** A pause gave time to think, carrying on gave more lives, and a device has no referee. */
export const earnsPlace = (ending: Ending): boolean =>
  hasCleared(ending) && !ending.paused && !ending.carriedOn && !ending.onDevice;
