import { because, type Standings } from '@sappers/protocol';
import { playerIdsInStandings, standingsOf } from '@sappers/room';
import { stateSchema, storedMatchSchema } from '@sappers/room';
import { z } from 'zod';
import { addressOf, type Context } from '../context.ts';
import { DebtLimit } from '../debt-limit.ts';
import { Refused } from '../errors.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';
import { findRoom } from '../room-summary.ts';
import { makeStandingsCsv } from '../standings-csv.ts';

const querystring = z.object({ format: z.enum(['json', 'csv']).default('json') });
/** Stored bytes read for each address. Twenty matches of 256 players have about a megabyte. */
const BYTE_RATE = { perSecond: 1_000_000, burst: 10_000_000 };

/** They come from the store, so any node can answer, and no room is loaded for them. */
export function standingsRoutes(app: ZodApp, { store, clock }: Context): void {
  const bytes = new DebtLimit(BYTE_RATE, because('standings-rate'), clock);

  async function load(typed: string, address: string): Promise<Standings> {
    bytes.refuseIfInDebt(address);
    const found = await findRoom(store, typed);
    const json = found && (await store.queries.findState(found.key));
    if (!found || !json) throw new Refused(404, 'unknown-room', 'There is no room at this link.');

    const kept = await store.queries.listMatches(found.roomId);
    bytes.charge(
      address,
      [json, ...kept].reduce((sum, { length }) => sum + length, 0),
    );
    const state = stateSchema.parse(JSON.parse(json));
    // One that has ended since the state was read would be there twice, in two versions.
    const past = kept
      .map((match) => storedMatchSchema.parse(JSON.parse(match)))
      .filter(({ id }) => id <= (state.details.lastMatch ?? 0));
    const players = await store.queries.findPlayers(playerIdsInStandings(state, past));
    // As in the room, a muted player keeps their name.
    const { muted } = state.seating;
    const oldNames = muted.length > 0 ? await store.queries.listMutedNames(found.roomId) : [];
    return standingsOf(state, past, [
      ...players,
      ...oldNames.filter(({ id }) => muted.includes(id)),
    ]);
  }

  const schema = { params: idParams, querystring };
  app.get('/api/rooms/:id/standings', { schema }, async (request, reply) => {
    const standings = await load(request.params.id, addressOf(request));
    if (request.query.format === 'json') return standings;
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="standings.csv"')
      .send(makeStandingsCsv(standings));
  });
}
