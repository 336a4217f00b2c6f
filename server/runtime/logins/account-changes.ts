import { refused, type AccountChange, type Report } from '../../protocol/control.ts';
import type { Accounts } from '../../store/accounts.ts';
import { nameProblem, passwordProblem, tidyName } from './names.ts';
import type { Passwords } from './secrets.ts';

const done = (line: string): Report => ({ ok: true, lines: [line] });

function addImported(accounts: Accounts, change: Extract<AccountChange, { action: 'import' }>): Report {
  const { name, secretHash, imported } = change;
  const problem = accounts.find(name) ? `The name ${name} is already taken.` : nameProblem(name);
  if (problem) return refused(problem);
  accounts.add({ name: tidyName(name), role: 'player', guest: false, secretHash, imported });
  return done(`Imported ${name}.`);
}

/** What `mudwright account` does, whether the server is running or not. */
export async function changeAccount(accounts: Accounts, passwords: Passwords, change: AccountChange): Promise<Report> {
  if (change.action === 'import') return addImported(accounts, change);
  const problem = nameProblem(change.name) ?? (change.action === 'role' ? undefined : passwordProblem(change.password));
  if (problem) return refused(problem);
  const secretHash = change.action === 'role' ? '' : await passwords.hash(change.password);
  const account = accounts.find(change.name);

  if (change.action === 'create') {
    if (account) return refused(`There is already an account called ${account.name}. "account role" changes its role.`);
    const { name, role } = accounts.add({ name: tidyName(change.name), role: change.role, guest: false, secretHash });
    return done(`Created the ${role} account ${name}.`);
  }
  if (!account) return refused(`There is no account called ${tidyName(change.name)}.`);
  if (change.action === 'password') {
    accounts.update(account.name, { secretHash, guest: false, tokens: [] });
    return done(`Changed the password of ${account.name}.`);
  }
  if (account.guest && change.role !== 'player') {
    return refused(`${account.name} is a guest, and needs a password first: "register PASSWORD" in the game.`);
  }
  const tokens = account.tokens.filter(({ scope }) => change.role !== 'player' || scope !== 'admin');
  accounts.update(account.name, { role: change.role, tokens });
  return done(`${account.name} now has the role ${change.role}.`);
}
