import { openScratchSqlite, storeContract } from '../../../../../test/support/store-contract.ts';

storeContract(openScratchSqlite);
