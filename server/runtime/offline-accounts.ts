import type { AccountChange, Report } from '../protocol/control.ts';
import { Accounts } from '../store/accounts.ts';
import { openDatabase, StoreError } from '../store/database.ts';
import { readAccounts } from '../store/reading.ts';
import { prepareWriting } from '../store/writing.ts';
import { changeAccount } from './logins/account-changes.ts';
import { Passwords } from './logins/secrets.ts';

/** For a data folder on which no server is running. */
export async function changeStoredAccount(dataFolder: string, change: AccountChange): Promise<Report> {
  let store;
  try {
    store = openDatabase(dataFolder);
    const accounts = new Accounts(readAccounts(store.database));
    const report = await changeAccount(accounts, new Passwords(), change);
    prepareWriting(store.database)({ accounts: accounts.takeChanges() });
    return report;
  } catch (error) {
    if (error instanceof StoreError) return { ok: false, lines: [error.message] };
    throw error;
  } finally {
    store?.close();
  }
}
