import { migrationContract } from '../../../../test/support/migration-contract.ts';
import { scratchFolder } from '../../../../test/support/operator.ts';
import { parseConfig } from '../config.ts';
import { openForWriting } from './sqlite/connection.ts';

migrationContract(() => {
  const DATA_DIR = scratchFolder();
  return { config: parseConfig({ DATA_DIR }), open: () => openForWriting(DATA_DIR, Infinity) };
});
