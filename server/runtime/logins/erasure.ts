import { disconnect, erase, isOnline, retire, type Entity, type World } from '../../engine/index.ts';
import { CONSOLE } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import type { Audit } from '../audit/index.ts';
import type { Sessions } from '../sessions.ts';

export interface ErasureParts {
  /** Absent where no world has run yet. */
  readonly world: World | undefined;
  readonly accounts: Accounts;
  /** Absent while the server is stopped. */
  readonly sessions?: Sessions;
}

function endAccount(parts: ErasureParts, account: AccountRow, end: (world: World, player: Entity) => void): boolean {
  const { world, accounts, sessions } = parts;
  const player = account.character === undefined ? undefined : world?.entity(account.character);
  if (world && player && !world.attempt(() => end(world, player))) return false;
  const session = player && sessions?.of(player);
  if (session) sessions?.dismiss(session, `The account ${account.name} has been deleted. Goodbye.`);
  accounts.remove(account);
  return true;
}

/** Deletes an account with its character, belongings, letters and other traces. False, with nothing changed, if a rule threw. */
function eraseAccount(parts: ErasureParts, account: AccountRow): boolean {
  return endAccount(parts, account, erase);
}

/** As when a guest quits: belongings are left lying, and what they wrote to others stays. It scans nothing. */
export function retireAccount(parts: ErasureParts, account: AccountRow): boolean {
  return endAccount(parts, account, (world, player) => {
    if (isOnline(world, player)) disconnect(world, player, 'quit');
    retire(world, player);
  });
}

export function noSuchAccount(name: string): Report {
  return { ok: false, lines: [`There is no account called ${name}.`] };
}

/** What `mudwright account delete` does, whether the server is running or not. */
export function deleteAccount(parts: ErasureParts, name: string, audit: Audit): Report {
  const account = parts.accounts.find(name);
  if (!account) return noSuchAccount(name);
  if (!eraseAccount(parts, account)) {
    return { ok: false, lines: [`Nothing was deleted: a rule failed while ${account.name} was being taken out.`] };
  }
  audit(CONSOLE.name, 'account delete', account.name);
  return { ok: true, lines: [`Deleted ${account.name}. Backups made before now still hold the account.`] };
}
