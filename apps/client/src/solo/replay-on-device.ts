import { actionSchema, cellCount, Minefield } from '@sappers/model';
import { unpackBytes, type Replay } from '@sappers/protocol';
import * as z from 'zod/mini';
import { rowsOf } from '../replay/sent-replay.ts';
import { findFinished } from './finished-rounds.ts';
import { unpackText } from './packing.ts';
import { solo } from '../strings/solo.ts';

/** The replay of a Solo round that is still on this device, which needs no server. */
export function replayOnDevice(id: string): Replay | null {
  const round = findFinished(id);
  if (!round) return null;
  const { endedAt, settings, layout, result } = round;
  const minefield = new Minefield(settings, unpackBytes(layout.mines, cellCount(settings)));
  return {
    id,
    endedAt,
    settings,
    origin: { kind: 'random' },
    layout: rowsOf({ minefield, start: layout.start }),
    players: result.lineUp.map((seat) => ({ seat, name: solo.you, bot: false })),
    actions: z.array(actionSchema).parse(JSON.parse(unpackText(round.actions))),
    result,
    onDevice: true,
  };
}
