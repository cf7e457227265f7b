import { expect, onTestFinished, test } from 'vitest';
import { ADA, finishedRound } from '../../../../../test/support/store-contract/fixtures.ts';
import { migrate } from '../format.ts';
import { packUpload } from '../packing.ts';
import { openTemporary } from '../sqlite/connection.ts';
import { sqliteDatabase } from '../sqlite/database.ts';
import { queriesOn } from './index.ts';

test('a history is added up once, however many ask for its summary together', async () => {
  const connection = openTemporary();
  onTestFinished(connection.close);
  await migrate(connection);
  const database = sqliteDatabase(connection.driver);
  let recordsRead = 0;
  const db = database.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult({ result }) {
      recordsRead += result.rows.filter((row) => 'packed' in row).length;
      return Promise.resolve(result);
    },
  });
  const queries = queriesOn({ ...database, db });
  await queries.identify('hash', ADA);
  for (const id of ['a', 'b', 'c'])
    await queries.keepUpload(await packUpload('head', [], finishedRound(id).records[0]));

  const summaries = await Promise.all([1, 2].map(() => queries.loadSummary(ADA.id)));

  expect(summaries).toMatchObject([{ rounds: 3 }, { rounds: 3 }]);
  expect(recordsRead).toBe(3);
});
