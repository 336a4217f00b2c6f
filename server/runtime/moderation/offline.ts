import { existsSync } from 'node:fs';
import { Rulebook } from '../../engine/index.ts';
import { World } from '../../engine/world.ts';
import { refused, type Report } from '../../protocol/control.ts';
import type { ModerationRequest } from '../../protocol/moderation.ts';
import { Accounts } from '../../store/accounts.ts';
import { openDatabase, StoreError, type OpenDatabase } from '../../store/database.ts';
import { failedTo } from '../../store/errors.ts';
import { readAccounts, readWorld } from '../../store/reading.ts';
import { prepareWriting } from '../../store/writing.ts';
import { AuditLog } from '../audit/index.ts';
import { Gate } from './gate.ts';
import { OWNER } from './ledger.ts';

function rethrow(error: unknown): never {
  throw error;
}

function save({ database, file }: OpenDatabase, world: World): void {
  try {
    prepareWriting(database)({ world: world.takeChanges() });
  } catch (error) {
    throw failedTo(`write ${file}`, error);
  }
}

/** Bans and invitations of a data folder on which no server is running. The areas are not read, and no rule runs. */
export function moderateStored(dataFolder: string, request: ModerationRequest): Report {
  const neverRun = refused(`No server has run on ${dataFolder} yet. If yours uses another folder, add --data.`);
  if (!existsSync(dataFolder)) return neverRun;
  let store: OpenDatabase | undefined;
  try {
    store = openDatabase(dataFolder);
    const saved = readWorld(store.database);
    if (!saved) return neverRun;
    const ledger = new World({ rules: new Rulebook([]), areas: [], saved, onFault: rethrow });
    const accounts = new Accounts(readAccounts(store.database));
    const audit = new AuditLog(dataFolder).add;
    const report = new Gate({ ledger, accounts, audit, registration: 'closed', now: Date.now }).answer(OWNER, request);
    if (ledger.unsaved > 0) save(store, ledger);
    return report;
  } catch (error) {
    if (error instanceof StoreError) return refused(error.message);
    throw error;
  } finally {
    store?.close();
  }
}
