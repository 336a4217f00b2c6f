import { existsSync } from 'node:fs';
import type { Feature, SavedWorld, SettingValues } from '../../engine/index.ts';
import { World } from '../../engine/world.ts';
import type { Report } from '../../protocol/control.ts';
import { Accounts } from '../../store/accounts.ts';
import { databaseFile, openDatabase, StoreError, type OpenDatabase } from '../../store/database.ts';
import { failedTo } from '../../store/errors.ts';
import { readAccounts, readMeta, readWorld } from '../../store/reading.ts';
import { prepareWriting } from '../../store/writing.ts';
import { AuditLog } from '../audit/index.ts';
import { deleteAccount, noSuchAccount } from '../logins/erasure.ts';
import { storedReports } from '../moderation/reports.ts';
import { standardRules } from '../rules.ts';
import { CannotStart, copiesIn, readWorldFiles } from '../world-files.ts';
import { WORLD_IDENTITY } from '../starting/world-identity.ts';

export interface OfflineWorld {
  readonly dataFolder: string;
  readonly settings: SettingValues;
  readonly plugins: readonly Feature[];
}

const ADVICE = 'Start the server and run this again, or name its settings and plugins with --config.';

/** On the areas last served, because ending a character takes their rules: a game to forfeit, a realm to leave. */
async function lastWorld(store: OpenDatabase, saved: SavedWorld, setup: OfflineWorld): Promise<World> {
  const { dataFolder, settings, plugins } = setup;
  const known = readMeta(store.database, WORLD_IDENTITY.key, WORLD_IDENTITY.schema);
  const paths = known?.paths ?? [];
  try {
    const { areas } = await readWorldFiles({ paths, copies: copiesIn(dataFolder), plugins, lenient: true }, settings);
    // Not `openWorld`: fitting the state to changed files is for the server, which knows all of its plugins.
    return new World({
      rules: standardRules([storedReports, ...plugins]),
      areas,
      saved,
      settings,
      onFault: () => undefined,
    });
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const cause = error.message.split('\n', 1).join('');
    throw new StoreError(`Nothing was deleted, because the world's areas do not load: ${cause}\n${ADVICE}`);
  }
}

/** `account delete`, where no server is running. */
export async function deleteStoredAccount(setup: OfflineWorld, name: string): Promise<Report> {
  if (!existsSync(databaseFile(setup.dataFolder))) return noSuchAccount(name);
  const store = openDatabase(setup.dataFolder);
  try {
    const accounts = new Accounts(readAccounts(store.database));
    const saved = accounts.find(name)?.character === undefined ? undefined : readWorld(store.database);
    const world = saved && (await lastWorld(store, saved, setup));
    const report = deleteAccount({ world, accounts }, name, new AuditLog(setup.dataFolder).add);
    if (!report.ok) return report;
    prepareWriting(store.database)({ world: world?.takeChanges(), accounts: accounts.takeChanges() });
    // Earlier releases left old copies of rows in the file's free space.
    store.database.exec('VACUUM');
    return report;
  } catch (error) {
    throw failedTo(`change ${store.file}`, error);
  } finally {
    store.close();
  }
}
