import { Command } from 'commander';
import type { ModerationRequest } from '../protocol/moderation.ts';
import { moderateStored } from '../runtime/moderation/offline.ts';
import { dataOption, requestServer } from './control.ts';
import { Failure } from './failure.ts';

interface Options {
  readonly data: string;
}

async function ask(dataFolder: string, request: ModerationRequest): Promise<void> {
  const report =
    (await requestServer(dataFolder, { kind: 'moderation', request })) ?? moderateStored(dataFolder, request);
  if (!report.ok) throw new Failure(report.lines.join('\n'));
  console.log(report.lines.join('\n'));
}

function subcommand(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).addOption(dataOption());
}

export function banCommand(): Command {
  const ban = new Command('ban').description('list, add and lift bans, with the server stopped or running');
  const TARGET = 'an account, an address, or a range such as 192.0.2.0/24';
  subcommand(ban, 'list', 'list the bans').action(({ data }: Options) => ask(data, { action: 'bans' }));
  subcommand(ban, 'add', 'disconnect someone and keep them out, even an admin')
    .argument('<target>', TARGET)
    .argument('[details...]', 'how long, such as 2h or 3d, and then a reason; with no length it has no end')
    .action((target: string, details: string[], { data }: Options) =>
      ask(data, { action: 'ban', target, details: details.join(' ') }),
    );
  subcommand(ban, 'lift', 'end a ban')
    .argument('<target>', TARGET)
    .action((target: string, { data }: Options) => ask(data, { action: 'unban', target }));
  return ban;
}

export function invitationCommand(): Command {
  const invitation = new Command('invitation').description(
    'make, list and cancel invitations, with the server stopped or running',
  );
  subcommand(invitation, 'create', 'print codes that each let one newcomer make an account')
    .argument('[details...]', 'how many, and how long they last, as in "30 2d"; otherwise one, for a week')
    .action((details: string[], { data }: Options) => ask(data, { action: 'invite', details: details.join(' ') }));
  subcommand(invitation, 'list', 'list those that have not been used').action(({ data }: Options) =>
    ask(data, { action: 'invitations' }),
  );
  subcommand(invitation, 'cancel', 'make one useless')
    .argument('<number>', 'its number, or "all"')
    .action((target: string, { data }: Options) => ask(data, { action: 'uninvite', target }));
  return invitation;
}
