import type { Replay } from '@sappers/protocol';
import { dayOf } from '../rooms/daily.ts';
import { unpackLayout } from '../rooms/pack.ts';
import { storedReplaySchema } from '../rooms/stored.ts';
import type { Context } from './context.ts';
import { Refused } from './errors.ts';
import { idParams, type ZodApp } from './validation.ts';

export function replayRoutes(app: ZodApp, { store, clock }: Context): void {
  app.get(
    '/api/replays/:id',
    { schema: { params: idParams } },
    async ({ params: { id } }, reply) => {
      const stored = await store.loadReplay(id, clock.now());
      if (!stored) throw new Refused(404, 'unknown-replay', 'There is no replay at this link.');
      const { layout, cast, ...facts } = storedReplaySchema.parse(JSON.parse(stored.json));
      if (facts.origin.kind === 'daily' && facts.origin.day >= dayOf(clock.now())) {
        throw new Refused(
          403,
          'daily-not-over',
          'A daily board is shown once its day is over in UTC.',
        );
      }

      const { minefield, start } = unpackLayout(facts.settings, layout);
      const known = await store.findPlayers(cast.map((occupant) => occupant.id));
      const names = new Map(known.map((player) => [player.id, player.name]));
      const head: Omit<Replay, 'actions'> = {
        id,
        ...facts,
        layout: { rows: minefield.toRows(), start },
        players: cast.map(({ seat, id: playerId, bot, house }) => {
          return { seat, bot, name: house?.name ?? names.get(playerId) ?? null };
        }),
      };
      // A long round has megabytes of actions. They are JSON already, so they are only joined.
      const actions = stored.actions.map((list) => list.slice(1, -1)).join(',');
      return reply
        .type('application/json')
        .send(`${JSON.stringify(head).slice(0, -1)},"actions":[${actions}]}`);
    },
  );
}
