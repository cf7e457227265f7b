import { finalRound, layoutAsPlayed, type Replay } from '@sappers/formats';
import { bbbvOf, type Layout, type Result, type Seat } from '@sappers/model';
import { fetchReplay } from '@sappers/sdk';
import { playerToken } from '../app/identity.ts';
import { BASE } from '../app/router.ts';
import type { OpenedFile } from '../files/opened-file.ts';
import { isolated } from '../language/fill.ts';
import { shownName } from '../language/from-server.ts';
import type { Wording } from '../language/translated.ts';
import { bySide } from '../match/as-teams.ts';
import { explanationOf } from '../records/explanation.ts';
import { replayOnDevice } from '../solo/replay-on-device.ts';
import { formatNames, noteText } from '../strings/file-notes.ts';
import { boardName, formerPlayer, gameName, outcomeNames } from '../strings/game.ts';
import { records } from '../strings/records.ts';
import { replayStrings as text } from '../strings/replay.ts';
import { results } from '../strings/results.ts';
import { solo } from '../strings/solo.ts';
import { replayOf } from './sent-replay.ts';

/** What the replay page shows: one of our rounds, or a file. Its texts follow the language. */
export interface Subject {
  readonly title: Wording;
  /** Short facts for under the title. */
  readonly details: () => readonly string[];
  /** Why a round ended, or what a file's reader assumed or found amiss. */
  readonly notes: () => readonly string[];
  /** To play again or export: it starts where the game did. */
  readonly layout: Layout;
  /** Null for a bare board. */
  readonly replay: Replay | null;
  readonly result: Result | null;
  readonly nameOf: (seat: Seat) => string;
}

export async function loadRound(id: string): Promise<Subject & { replay: Replay; result: Result }> {
  const stored = replayOnDevice(id) ?? (await fetchReplay(BASE, id, playerToken()));
  const { settings, result, origin, players, endedAt } = stored;
  const replay = replayOf(stored);
  const names = new Map(players.map(({ seat, name }) => [seat, name]));
  const nameOf = (seat: Seat): string => shownName(names.get(seat) ?? formerPlayer());
  const sides = bySide(result, nameOf);
  return {
    title: () => (stored.onDevice ? solo.title(boardName(settings)) : gameName(settings)),
    details: () => [
      outcomeOf(result),
      text.bbbv(result.bbbv),
      ...(settings.noGuess ? [records.page.noGuess] : []),
      ...(origin.kind === 'random' ? [] : [records.page[origin.kind]]),
      ...(stored.onDevice ? [records.page.onDevice] : []),
      records.page.when(endedAt),
    ],
    notes: () => {
      const explanation = explanationOf(sides.result, settings.mode, sides.nameOf);
      // The usual end needs no more than its word under the title.
      return explanation && explanation !== results.reasons.cleared ? [explanation] : [];
    },
    layout: layoutAsPlayed(replay),
    replay,
    result,
    nameOf,
  };
}

function outcomeOf(result: Result): string {
  if (result.void) return results.tags.void;
  return result.reason === 'abandoned' ? results.tags.abandoned : outcomeNames[result.outcome];
}

export function subjectOfFile({ file, name }: OpenedFile): Subject {
  const { format, layout, replay, player, notes } = file;
  const result = replay && finalRound(replay).result;
  return {
    title: () => boardName(layout.minefield),
    details: () => [
      ...(replay ? [outcomeNames[result?.outcome ?? 'stopped']] : []),
      text.bbbv(bbbvOf(layout.minefield)),
      formatNames[format],
      ...(name === null ? [] : [isolated(name)]),
    ],
    notes: () => notes.map(noteText),
    layout: replay ? layoutAsPlayed(replay) : layout,
    replay,
    result,
    nameOf: () => player ?? text.unnamed,
  };
}
