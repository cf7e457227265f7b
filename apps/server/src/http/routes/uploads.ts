import { cellCount, MODES, type Settings } from '@sappers/model';
import {
  because,
  MOST_ACTION_BYTES,
  resolveSettings,
  uploadSchema,
  type Limits,
} from '@sappers/protocol';
import { recordOf, type StoredReplayHead } from '@sappers/room';
import type { onRequestHookHandler } from 'fastify';
import { identify } from '../../identify.ts';
import { SEAT } from '../../replays/upload.ts';
import { packUpload, type PackedUpload } from '../../store/packing.ts';
import { tokenHashOf } from '../bearer.ts';
import { addressOf, type Context } from '../context.ts';
import { DebtLimit } from '../debt-limit.ts';
import { RateLimited, Refused } from '../errors.ts';
import type { ZodApp } from '../plugins/validation.ts';

/** Bytes read and replayed for each address. An Expert game has about 30,000. */
const WORK_RATE = { perSecond: 1_000_000, burst: 30_000_000 };
/** Replaying takes about as long for a cell as for this many bytes of actions. */
const BYTES_PER_CELL = 10;
/** A row and its indexes, besides what is packed in it. */
const ROW_BYTES = 135;
/** An older round is dated this far back. Its device's clock has probably been set since. */
const MOST_AGE_MS = 365 * 24 * 60 * 60 * 1000;

/** Takes rounds that were played on a device. No room is involved, so any node can. */
export function uploadRoutes(app: ZodApp, context: Context): void {
  const { config, store, disk, limits, clock } = context;
  const work = new DebtLimit(WORK_RATE, because('upload-rate'), clock);

  // Checked and counted before the body is read, since it may have megabytes.
  const onRequest: onRequestHookHandler = (request, _reply, done) => {
    const address = addressOf(request);
    tokenHashOf(request);
    if (disk.spaceRefusal) throw new Refused(503, 'server-full', because('no-uploads'));
    const refusal = disk.refusalFor(address);
    if (refusal) throw new RateLimited(refusal.waitMs, refusal.why);
    work.refuseIfInDebt(address);
    const length = Number(request.headers['content-length'] ?? Infinity);
    work.charge(address, Math.min(length, config.MAX_UPLOAD_BYTES));
    done();
  };

  const options = { onRequest, bodyLimit: config.MAX_UPLOAD_BYTES, schema: { body: uploadSchema } };
  app.post('/api/me/rounds', options, async (request, reply) => {
    const upload = request.body;
    const { id, settings } = upload;
    const address = addressOf(request);
    checkSettings(settings, limits);
    if (upload.actions.bytes > MOST_ACTION_BYTES)
      throw new Refused(413, 'too-large', `actions can have ${MOST_ACTION_BYTES} bytes at most.`);
    work.refuseIfInDebt(address);
    work.charge(address, upload.actions.bytes + cellCount(settings) * BYTES_PER_CELL);

    const replayed = await context.workFor(() => address).replayUpload(upload);
    if (typeof replayed === 'string') throw new Refused(400, 'invalid', replayed);
    const { layout, result, lists } = replayed;
    const { id: playerId } = await identify(context, tokenHashOf(request), address);
    const head: StoredReplayHead = {
      endedAt: Math.max(clock.date() - Math.min(upload.ageMs, MOST_AGE_MS), 0),
      settings,
      origin: { kind: 'random' },
      layout,
      cast: [{ seat: SEAT, id: playerId, bot: false, house: null }],
      result,
      onDevice: true,
    };
    const [standing] = result.standings;
    if (!standing) throw new Error('A replayed round has no player.');
    const packed = await packUpload(head, lists, recordOf(playerId, standing, id, head));
    const isNew = await store.queries.keepUpload(packed);
    if (isNew) disk.charge(address, storedBytesOf(packed));
    return reply.status(isNew ? 201 : 200).send({});
  });
}

function storedBytesOf({ head, lists, record }: PackedUpload): number {
  const rows = [head, ...lists, record.packed];
  return rows.reduce((sum, base64) => sum + ROW_BYTES + (base64.length * 3) / 4, 0);
}

function checkSettings(settings: Settings, limits: Limits): void {
  if (MODES[settings.mode].competitive)
    throw new Refused(400, 'invalid', 'A competitive round cannot be uploaded.');
  const resolution = resolveSettings(settings, limits);
  if (!resolution.ok) throw new Refused(400, 'invalid', resolution.problem.message);
  if (resolution.minesAsked !== null)
    throw new Refused(400, 'invalid', `A board of this size can't have ${settings.mines} mines.`);
}
