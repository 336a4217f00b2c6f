import {
  command,
  form,
  isRefusal,
  playerCalled,
  refuse,
  runAs,
  Vocabulary,
  type Call,
  type Command,
  type Entity,
  type Feature,
} from '../../engine/index.ts';
import type { Report, Role } from '../../protocol/control.ts';
import type { Office } from './index.ts';
import type { Moderator } from './ledger.ts';
import { reportErasure } from './reports.ts';

export const MODERATION_GROUP = 'Moderation';

/** Has the host do it once the command has succeeded, and show the actor the answer. */
export type Ask = (actor: Entity, errand: (office: Office, by: Moderator) => Report) => void;

const forAdmins = { group: MODERATION_GROUP, role: 'admin', spelledOut: true } as const;

/** The `kick` of a fight, or of a story. */
function otherKick({ world, actor }: Call): { readonly command: Command; readonly isCore: boolean } | undefined {
  for (const { layer, vocabulary } of world.rules.verbSources) {
    const found = layer === 'staff' ? undefined : vocabulary(world, actor)?.exact('kick');
    if (found) return { command: found, isCore: layer === 'core' };
  }
  return undefined;
}

function kickCommand(ask: Ask, role: Role): Command {
  return command({
    ...forAdmins,
    role,
    syntax: 'kick <name:word> <reason:text?>',
    freeText: 'speech',
    help: 'Disconnect a player, who is told the reason and can log in again. "kick" alone is the blow in a fight.',
    run({ world, actor, name, reason = '' }) {
      const other = otherKick({ world, actor });
      if (other && !other.isCore && isRefusal(playerCalled(world, name))) {
        return runAs(world, actor, other.command, `kick ${name} ${reason}`);
      }
      return ask(actor, (office, by) => office.kick(by, name, reason));
    },
    also: [
      form('kick', (call) => {
        const other = otherKick(call);
        return other ? runAs(call.world, call.actor, other.command, 'kick') : refuse('Type "kick NAME [REASON]".');
      }),
    ],
  });
}

function orderCommands(ask: Ask, role: Role): Command[] {
  const forModerators = { ...forAdmins, role };
  return [
    command({
      ...forModerators,
      syntax: 'mute <name:word> <details:text?>',
      freeText: 'speech',
      help: 'Stop a player\'s words from reaching others. Give a length of time, or "forever", and a reason: "mute Bo 10m name-calling". With no length it lasts an hour. They can still play and report.',
      run: ({ actor, name, details = '' }) => ask(actor, (office, by) => office.mute(by, name, details)),
    }),
    command({
      ...forModerators,
      syntax: 'unmute <name:word>',
      help: 'Let a muted player speak again.',
      run: ({ actor, name }) => ask(actor, (office, by) => office.unmute(by, name)),
    }),
    command({
      ...forModerators,
      syntax: 'mutes',
      help: 'List who is muted, and for how much longer.',
      run: ({ actor }) => ask(actor, (office) => office.mutes.list()),
    }),
    command({
      ...forModerators,
      syntax: 'announce <words:text>',
      freeText: 'speech',
      help: 'Tell everyone who is playing, wherever they are. Nobody can silence or ignore it.',
      run: ({ actor, words }) => ask(actor, (office, by) => office.announce(by, words)),
    }),
    command({
      ...forModerators,
      syntax: 'reports',
      help: 'List what players have reported. "reports 3" shows one, with the talk that its sender had heard. "reports close 3" forgets it, and tells the sender that it was looked at.',
      run: ({ actor }) => ask(actor, (office, by) => office.reports.list(by)),
      also: [
        form('reports close all', ({ actor }) => ask(actor, (office, by) => office.closeReports(by, 'all'))),
        form('reports close <number:number>', ({ actor, number }) =>
          ask(actor, (office, by) => office.closeReports(by, number)),
        ),
        form('reports [read] <number:number>', ({ actor, number }) =>
          ask(actor, (office, by) => office.reports.read(by, number)),
        ),
      ],
    }),
  ];
}

function gateCommands(ask: Ask): Command[] {
  return [
    command({
      ...forAdmins,
      syntax: 'ban <target:word> <details:text?>',
      freeText: 'speech',
      help: 'Disconnect an account, an address or a range, and keep it out. Give a length of time and a reason: "ban Bo 3d bullying", "ban 192.0.2.0/24 1h". With no length it lasts until "unban".',
      run: ({ actor, target, details = '' }) =>
        ask(actor, (office, by) => office.answer(by, { action: 'ban', target, details })),
    }),
    command({
      ...forAdmins,
      syntax: 'unban <target:word>',
      help: 'Lift the ban on an account, an address or a range.',
      run: ({ actor, target }) => ask(actor, (office, by) => office.answer(by, { action: 'unban', target })),
    }),
    command({
      ...forAdmins,
      syntax: 'bans',
      help: 'List the bans, and how much longer each lasts.',
      run: ({ actor }) => ask(actor, (office, by) => office.answer(by, { action: 'bans' })),
    }),
    command({
      ...forAdmins,
      syntax: 'addresses <name:word?>',
      help: 'Show where players are connected from, and who shares an address.',
      run: ({ actor, name }) => ask(actor, (office, by) => office.addresses(by, name)),
    }),
    command({
      ...forAdmins,
      syntax: 'invite <details:text?>',
      help: 'Make a code that lets one newcomer in, where joining is by invitation. It lasts a week. "invite 30 2d" makes 30 that last two days.',
      run: ({ actor, details = '' }) => ask(actor, (office, by) => office.answer(by, { action: 'invite', details })),
    }),
    command({
      ...forAdmins,
      syntax: 'uninvite <number:word>',
      help: 'Cancel an invitation by its number, or "all" of them.',
      run: ({ actor, number }) => ask(actor, (office, by) => office.answer(by, { action: 'uninvite', target: number })),
    }),
    command({
      ...forAdmins,
      syntax: 'invitations',
      help: 'List the invitations that have not been used.',
      run: ({ actor }) => ask(actor, (office, by) => office.answer(by, { action: 'invitations' })),
    }),
  ];
}

/** `role` is the least that may kick, mute, announce and read reports. */
export function moderation(ask: Ask, role: Role): Feature {
  const report = command({
    syntax: 'report <words:text>',
    role: 'player',
    group: 'Talking',
    essential: true,
    spelledOut: true,
    freeText: 'whole',
    help: 'Tell the staff that someone is being unkind, or that something is wrong: "report Bo keeps calling me names". The talk that you lately heard goes with it, tells included. No player is told.',
    run: ({ actor, words }) => ask(actor, (office) => office.report(actor, words)),
    also: [
      form('report', () => refuse('Type "report" and then what is wrong, as in "report Bo keeps calling me names".')),
    ],
  });
  // The first layer, where nothing shadows them. The core has a `kick` already, and a plugin may have an `invite`.
  const vocabulary = new Vocabulary([
    report,
    kickCommand(ask, role),
    ...orderCommands(ask, role),
    ...gateCommands(ask),
  ]);
  return {
    name: 'moderation',
    verbSources: [{ layer: 'staff', vocabulary: (_world, { kind }) => (kind === 'player' ? vocabulary : undefined) }],
    listeners: reportErasure,
  };
}
