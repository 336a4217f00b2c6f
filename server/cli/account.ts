import { Argument, Command, Option } from 'commander';
import { ROLES, type AccountChange, type Role } from '../protocol/control.ts';
import { nameProblem } from '../runtime/logins/names.ts';
import { changeStoredAccount } from '../runtime/offline/accounts.ts';
import { addDataCommands } from './account-data.ts';
import { askPassword } from './terminal/ask-password.ts';
import { dataOption, requestServer } from './control.ts';
import { Failure } from './failure.ts';

interface Options {
  readonly data: string;
}

async function apply(dataFolder: string, change: AccountChange): Promise<void> {
  const report =
    (await requestServer(dataFolder, { kind: 'account', change })) ?? (await changeStoredAccount(dataFolder, change));
  if (!report.ok) throw new Failure(report.lines.join('\n'));
  console.log(report.lines.join('\n'));
}

function passwordFor(name: string): Promise<string> {
  const problem = nameProblem(name);
  if (problem) throw new Failure(problem);
  return askPassword();
}

export function accountCommand(): Command {
  const account = new Command('account').description(
    'make, change, export and delete accounts, with the server stopped or running',
  );
  const subcommand = (name: string, description: string): Command =>
    account.command(name).description(description).argument('<name>', '3 to 16 letters').addOption(dataOption());

  subcommand('create', 'make an account; asks for the password, or reads one line from piped input')
    .addOption(new Option('--role <role>', 'what the account may do').choices(ROLES).default('player'))
    .action(async (name: string, { data, role }: Options & { role: Role }) =>
      apply(data, { action: 'create', name, role, password: await passwordFor(name) }),
    );
  subcommand('password', 'set a new password; asks for it, or reads one line from piped input').action(
    async (name: string, { data }: Options) =>
      apply(data, { action: 'password', name, password: await passwordFor(name) }),
  );
  subcommand('role', "change an account's role")
    .addArgument(new Argument('<role>', 'what the account may do').choices(ROLES))
    .action((name: string, role: Role, { data }: Options) => apply(data, { action: 'role', name, role }));
  addDataCommands(subcommand);
  return account;
}
