import { freshWorld, type Feature, type SettingValues, type World } from '../../engine/index.ts';
import { Accounts } from '../../store/accounts.ts';
import { AuditLog } from '../audit/index.ts';
import { Host } from '../host.ts';
import { NOBODY_WAITING } from '../sandbox/index.ts';

const nothing = (): void => undefined;
const unavailable = (): Promise<never> => Promise.reject(new Error('A replay has no files and no threads.'));

class NoAuditLog extends AuditLog {
  override readonly add = nothing;

  override latest(): [] {
    return [];
  }
}

/**
 * A world with just the rules that `serve` has, the host's own commands among them, and nothing in it. That host has no
 * sessions and is never pulsed, so none of its errands is done: a replayed "reload" or "shutdown" reaches nothing.
 */
export function emptyWorld(settings: SettingValues, plugins: readonly Feature[]): World {
  return new Host({
    areas: [],
    saved: freshWorld(0),
    settings,
    plugins,
    patience: NOBODY_WAITING,
    accounts: new Accounts([]),
    auditLog: new NoAuditLog(''),
    writer: { commit: unavailable, close: unavailable },
    gateway: '',
    send: nothing,
    onFailure: nothing,
    onReloaded: nothing,
    inspect: unavailable,
    readAreas: unavailable,
    work: unavailable,
  }).world;
}
