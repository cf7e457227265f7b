import type { Database } from './database.ts';
import { STORE_TIME } from './time.ts';

export interface DailyQueries {
  findDaily(day: string): Promise<string | null>;
  /** Keeps the first layout that is offered for a day, and gives that one back. */
  offerDaily(day: string, layout: string): Promise<string>;
}

export function dailyQueries({ db }: Database): DailyQueries {
  async function findDaily(day: string): Promise<string | null> {
    const daily = db.selectFrom('dailies').select('json').where('day', '=', day);
    return (await daily.executeTakeFirst())?.json ?? null;
  }

  async function offerDaily(day: string, json: string): Promise<string> {
    const insert = db.insertInto('dailies').values({ day, json, visited_at: STORE_TIME });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return (await findDaily(day)) ?? json;
  }

  return { findDaily, offerDaily };
}
