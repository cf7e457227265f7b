// What runs in the worker pool: everything that is too slow for the event loop.
import type { MessagePort } from 'node:worker_threads';
import { layFixedStart, layMines, MODES, type Layout, type Settings } from '@sappers/model';
import type { Upload } from '@sappers/protocol';
import { packLayout, type PackedLayout, type RoomPlan } from '@sappers/room';
import { generateNoGuess, think, type Plan, type Question } from '@sappers/solver';
import { pacesOf, type PlayedRound } from '../challenges/pace.ts';
import { replayUpload, type ReplayedUpload } from '../replays/upload.ts';
import { planKnownBoard, type KnownBoard } from '../rooms/known-board.ts';
import { compress, systemRandom as random } from '../system.ts';

const PROGRESS_INTERVAL_MS = 200;

export type Task =
  /** `progress` gets the share of the work that is done, from 0 to 1. */
  | { readonly type: 'layout'; readonly settings: Settings; readonly progress: MessagePort }
  | { readonly type: 'known'; readonly board: KnownBoard }
  | { readonly type: 'upload'; readonly upload: Upload }
  | { readonly type: 'paces'; readonly round: PlayedRound }
  | { readonly type: 'think'; readonly question: Question };

/** What each type of task gives. */
export interface Results {
  readonly layout: PackedLayout;
  readonly known: RoomPlan | string;
  readonly upload: ReplayedUpload | string;
  readonly paces: Map<string, number[]>;
  readonly think: Plan | null;
}

export default function work(task: Task): Partial<Results> {
  switch (task.type) {
    case 'layout':
      return { layout: prepareLayout(task.settings, task.progress) };
    case 'known':
      return { known: planKnownBoard(task.board) };
    case 'upload':
      return { upload: replayUpload(task.upload) };
    case 'paces':
      return { paces: pacesOf(task.round) };
    case 'think':
      return { think: think(task.question) };
  }
}

function prepareLayout(settings: Settings, progress: MessagePort): PackedLayout {
  let toldAt = performance.now();
  const onProgress = (share: number): void => {
    if (performance.now() - toldAt < PROGRESS_INTERVAL_MS) return;
    toldAt = performance.now();
    progress.postMessage(share);
  };
  return packLayout(layoutFor(settings, onProgress), compress);
}

function layoutFor(settings: Settings, onProgress: (share: number) => void): Layout {
  if (settings.noGuess)
    return generateNoGuess(settings, { hard: settings.hard, random, onProgress });
  if (MODES[settings.mode].start !== 'none') return layFixedStart(settings, random);
  return { minefield: layMines(settings, random, null), start: null };
}
