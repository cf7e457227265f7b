import type { Store } from '../store.ts';
import type { Database } from './database.ts';

export function dailyQueries({ db }: Database): Pick<Store, 'findDaily' | 'offerDaily'> {
  async function findDaily(day: string): Promise<string | null> {
    const daily = db.selectFrom('dailies').select('json').where('day', '=', day);
    return (await daily.executeTakeFirst())?.json ?? null;
  }

  async function offerDaily(day: string, json: string): Promise<string> {
    const insert = db.insertInto('dailies').values({ day, json });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return (await findDaily(day)) ?? json;
  }

  return { findDaily, offerDaily };
}
