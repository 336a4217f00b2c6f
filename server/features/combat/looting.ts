import { z } from 'zod';
import {
  form,
  inScope,
  objectDefOf,
  refOf,
  refuse,
  runCommand,
  state,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { shareCoins } from '../groups/index.ts';
import { coinsOf } from '../purse/index.ts';
import { townCommand } from '../sheet/index.ts';
import { corpseOwner, isCorpse, isPlayerCorpse, whyNotLoot } from './corpses.ts';

const HABITS = {
  off: 'Autoloot is off: you take nothing from a beaten creature until you type "loot".',
  coins: 'Autoloot takes only the coins from a creature that you beat.',
  all: 'Autoloot takes everything from a creature that you beat.',
} as const;
type Habit = keyof typeof HABITS;

const lootHabit = state<Habit>('combat.autoloot', z.enum(['off', 'coins', 'all']));

/** Goes through `get`, so that every rule about taking holds. A creature's coins are shared with the group. */
function takeFrom(world: World, actor: Entity, corpse: Entity, what: string): Refusal | void {
  const before = coinsOf(world, actor);
  const refusal = runCommand(world, actor, `get ${what} from ${refOf(corpse)}`);
  // With nobody to share with, or too few coins to go round, the finder keeps them.
  if (!refusal && !isPlayerCorpse(world, corpse)) shareCoins(world, actor, coinsOf(world, actor) - before);
  return refusal;
}

export function lootUnasked(world: World, player: Entity, corpse: Entity): void {
  const habit = world.get(lootHabit, player) ?? 'coins';
  const held = world.contents(corpse);
  if (habit === 'off' || held.length === 0) return;
  const coins = held.filter((item) => objectDefOf(world, item)?.type === 'money');
  for (const what of habit === 'all' ? ['all'] : coins.map(refOf)) {
    const refusal = takeFrom(world, player, corpse, what);
    if (refusal && habit === 'all') world.reply(player, refusal.refused, refusal.slots, 'refusal');
  }
}

/** The actor's own, or else the newest that they may take something from. */
function likeliestCorpse({ world, actor }: Call): Entity | undefined {
  const corpses = inScope({ world, actor, scope: 'lying' }).filter((thing) => isCorpse(world, thing));
  const open = corpses.filter((corpse) => world.contents(corpse).length > 0 && !whyNotLoot(world, actor, corpse));
  return open.find((corpse) => world.get(corpseOwner, corpse) === actor.id) ?? open.at(-1) ?? corpses.at(-1);
}

export const loot = townCommand({
  syntax: 'loot <corpse:lying?>',
  group: 'Fighting',
  role: 'player',
  help: 'Take everything from a corpse. "loot" alone picks your own corpse, or else the newest that holds anything.',
  run(call) {
    const { world, actor } = call;
    const corpse = call.corpse ?? likeliestCorpse(call);
    if (!corpse) return refuse('{Actor} {see} no corpse here.');
    if (!isCorpse(world, corpse)) return refuse('{Corpse} {are} not a corpse. Use "get" to take things.', { corpse });
    if (world.contents(corpse).length === 0) return refuse('{Corpse} {hold} nothing.', { corpse });
    return whyNotLoot(world, actor, corpse) ?? takeFrom(world, actor, corpse, 'all');
  },
});

function adopt({ world, actor }: Call, habit: Habit): void {
  world.set(lootHabit, actor, habit);
  world.reply(actor, HABITS[habit]);
}

export const autoloot = townCommand({
  syntax: 'autoloot',
  group: 'Fighting',
  role: 'player',
  help: 'Choose what you take from a creature as soon as you beat it: all, coins or off. "autoloot" alone switches between all and coins.',
  run: (call) => adopt(call, call.world.get(lootHabit, call.actor) === 'all' ? 'coins' : 'all'),
  also: [
    form('autoloot all|on', (call) => adopt(call, 'all')),
    form('autoloot coins', (call) => adopt(call, 'coins')),
    form('autoloot off', (call) => adopt(call, 'off')),
  ],
});
