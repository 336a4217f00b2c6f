import type { AccountChange, Report } from '../../protocol/control.ts';
import { Accounts } from '../../store/accounts.ts';
import { openDatabase, StoreError, type OpenDatabase } from '../../store/database.ts';
import { failedTo } from '../../store/errors.ts';
import { readAccounts } from '../../store/reading.ts';
import { prepareWriting } from '../../store/writing.ts';
import { auditAccountChange, AuditLog } from '../audit/index.ts';
import { changeAccount } from '../logins/account-changes.ts';
import { Passwords } from '../logins/secrets.ts';

/** The accounts of a data folder on which no server is running. It holds the folder until it is closed. */
export class StoredAccounts {
  readonly #store: OpenDatabase;
  readonly #accounts: Accounts;

  constructor(dataFolder: string) {
    this.#store = openDatabase(dataFolder);
    this.#accounts = new Accounts(readAccounts(this.#store.database));
  }

  async change(change: AccountChange): Promise<Report> {
    const report = await changeAccount(this.#accounts, new Passwords(), change);
    try {
      prepareWriting(this.#store.database)({ accounts: this.#accounts.takeChanges() });
    } catch (error) {
      throw failedTo(`write ${this.#store.file}`, error);
    }
    return report;
  }

  close(): void {
    this.#store.close();
  }
}

export async function changeStoredAccount(dataFolder: string, change: AccountChange): Promise<Report> {
  let stored;
  try {
    stored = new StoredAccounts(dataFolder);
    const report = await stored.change(change);
    auditAccountChange(new AuditLog(dataFolder).add, change, report);
    return report;
  } catch (error) {
    if (error instanceof StoreError) return { ok: false, lines: [error.message] };
    throw error;
  } finally {
    stored?.close();
  }
}
