import {
  findCommand,
  form,
  isBusy,
  occupy,
  refuse,
  runCommand,
  type Call,
  type Command,
  type Entity,
  type Refusal,
} from '../../engine/index.ts';
import { ROUND, townCommand } from '../sheet/index.ts';
import { whyMuted } from '../speech/index.ts';
import { followersOf, masterOf, TOPIC } from './following.ts';

const POSTURES = new Set(['sit', 'rest', 'sleep', 'stand', 'wake']);
const PLAYERS_OWN = new Set(['chat', 'tell', 'enter', 'go', 'note']);

/** A creature has no account, takes no seat at a game, and is no mouthpiece on a channel. */
function canBeOrdered({ verb, group, essential }: Command): boolean {
  if (group === 'Games' || group === 'Groups' || PLAYERS_OWN.has(verb)) return false;
  return verb === 'say' || POSTURES.has(verb) || (!essential && group !== 'You');
}

function giveOrder({ world, actor }: Call, servants: readonly Entity[], line: string): Refusal | void {
  if (servants.length === 0) return refuse('Nobody here takes orders from {actor}. Pets and charmed creatures do.');
  for (const servant of servants) {
    if (!world.entity(servant.id)) continue;
    const command = findCommand(world, servant, /^[^\p{L}\p{N}\s]|\S+/u.exec(line.toLowerCase())?.[0] ?? '');
    if (!command || !canBeOrdered(command)) return refuse('{Servant} {do} not understand that order.', { servant });
    const silenced = command.freeText || command.group === 'Talking' ? whyMuted(world, actor) : undefined;
    if (silenced) return silenced;
    if (isBusy(world, servant)) {
      world.reply(actor, '{Servant} {are} busy. Try again in a moment.', { servant }, TOPIC);
      continue;
    }
    world.reply(actor, '{Actor} {give} {servant} an order.', { servant }, TOPIC);
    const refusal = runCommand(world, servant, line);
    if (refusal) world.reply(actor, refusal.refused, { actor: servant, ...refusal.slots }, 'refusal');
  }
  return occupy(world, actor, ROUND);
}

function servantsOf({ world, actor }: Call): Entity[] {
  return followersOf(world, actor).filter((each) => each.place === actor.place && masterOf(world, each) === actor);
}

export const order = townCommand({
  syntax: 'order all <command:text>',
  freeText: 'speech',
  group: 'Groups',
  role: 'player',
  help: 'Tell your pet, or a creature that you have charmed, what to do: "order dog kill rat" or "order all north".',
  run: (call) => giveOrder(call, servantsOf(call), call.command),
  also: [
    form('order <creature:here> <command:text>', (call) =>
      servantsOf(call).includes(call.creature)
        ? giveOrder(call, [call.creature], call.command)
        : refuse('{Creature} {do} not take orders from {actor}.', { creature: call.creature }),
    ),
  ],
});
