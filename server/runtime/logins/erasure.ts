import { disconnect, erase, isOnline, retire, type Entity, type World } from '../../engine/index.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import type { Sessions } from '../sessions.ts';

export interface ErasureParts {
  readonly world: World;
  readonly accounts: Accounts;
  /** Absent while the server is stopped. */
  readonly sessions?: Sessions;
}

function endAccount(parts: ErasureParts, account: AccountRow, end: (player: Entity) => void): boolean {
  const { world, accounts, sessions } = parts;
  const player = account.character === undefined ? undefined : world.entity(account.character);
  if (player && !world.attempt(() => end(player))) return false;
  const session = player && sessions?.of(player);
  if (session) sessions?.dismiss(session, `The account ${account.name} has been deleted. Goodbye.`);
  accounts.remove(account);
  return true;
}

/** Deletes an account with its character, belongings, letters and other traces. False, with nothing changed, if a rule threw. */
export function eraseAccount(parts: ErasureParts, account: AccountRow): boolean {
  return endAccount(parts, account, (player) => erase(parts.world, player));
}

/** As when a guest quits: belongings are left lying, and what they wrote to others stays. It scans nothing. */
export function retireAccount(parts: ErasureParts, account: AccountRow): boolean {
  const { world } = parts;
  return endAccount(parts, account, (player) => {
    if (isOnline(world, player)) disconnect(world, player, 'quit');
    retire(world, player);
  });
}
