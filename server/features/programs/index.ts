import { told, travelled, type Entity, type Feature, type World } from '../../engine/index.ts';
import { dying, fightBegun, opponentOf, roundFought, surrendered } from '../combat/index.ts';
import { areaUses } from '../coverage/index.ts';
import { given } from '../items/index.ts';
import { bribed } from '../money/index.ts';
import { moving } from '../movement/index.ts';
import { creatureTurn, positionOf, setPosition } from '../sheet/index.ts';
import { said } from '../speech/index.ts';
import { CHECKS, healthPercent } from './checks.ts';
import { MOB_COMMANDS } from './commands/index.ts';
import { isCalled } from './finding.ts';
import { fire, fireByChance, hasTrigger, TRIGGERS } from './firing.ts';
import { libraryOf } from './library.ts';
import { arrive, guardedWays, isAtEase, whyBarred } from './passing.ts';
import { overhear, reactionTimer } from './sentences.ts';
import { usesOf } from './uses.ts';
import { delayLeft } from './waiting.ts';

export { ProgramFault } from './faults.ts';
export { usesOf };

function takeTurn(world: World, creature: Entity): boolean {
  if (!libraryOf(world.atlas).uses.has(creature.def)) return false;
  const left = world.get(delayLeft, creature);
  if (left !== undefined) world.set(delayLeft, creature, left > 1 ? left - 1 : undefined);
  if (left === 1 && fireByChance(world, creature, 'delay')) return true;
  return isAtEase(world, creature) && fireByChance(world, creature, 'random');
}

function afterRound(world: World, creature: Entity): void {
  const actor = creature.kind === 'mobile' ? opponentOf(world, creature) : undefined;
  if (!actor) return;
  fireByChance(world, creature, 'fight', { actor });
  fire(world, creature, 'hpcnt', (share) => healthPercent(world, creature) < Number.parseInt(share), { actor });
}

/** The creature is on its feet for its last words. */
function beforeDeath(world: World, victim: Entity, killer: Entity | undefined): void {
  if (!hasTrigger(world, victim, 'death')) return;
  const position = positionOf(world, victim);
  setPosition(world, victim, 'standing');
  fireByChance(world, victim, 'death', { actor: killer });
  if (world.entity(victim.id)) setPosition(world, victim, position);
}

const HELP = `A creature's "programs" say which program it runs on which trigger, such as greet, speech, give or random.
A program has one statement a line: if, or, and, else, endif, break, an ordinary command, or "mob" and a mob command.
$n is whoever set it off, and $i the creature. When a program fails, all that it did is undone and builders are told.
Triggers: ${TRIGGERS.join(', ')}.
Checks: ${[...CHECKS.keys()].join(', ')}.
Mob commands: ${[...MOB_COMMANDS.keys()].join(', ')}.`;

/** MOBprograms: the little scripts of ROM's creatures. */
export const programs: Feature = {
  name: 'programs',
  timers: [reactionTimer],
  verbSources: [guardedWays],
  helps: [{ keywords: ['mobprograms', 'mobprogs'], text: HELP, level: 52 }],
  understands: {
    'creature flag': ['no-purge'],
    'object flag': ['no-purge'],
    'program trigger': TRIGGERS,
    'program command': [...MOB_COMMANDS.keys()],
    'program check': [...CHECKS.keys()].filter((name) => name !== 'clan'),
  },
  listeners: [
    areaUses.listen((_world, { area }) => usesOf(area)),
    creatureTurn.listen((world, { creature }) => takeTurn(world, creature) || undefined),
    travelled.listen((world, { actor }) => arrive(world, actor)),
    moving.listen((world, { actor, exit }) => exit && whyBarred({ world, actor }, exit.direction)),
    told.listen((world, { template, slots, audience }) => {
      for (const hearer of audience) overhear(world, hearer, template, slots);
    }),
    said.listen((world, { actor, words }) => {
      if (actor.kind !== 'player') return;
      for (const hearer of world.contents(actor.place)) {
        if (hasTrigger(world, hearer, 'speech') && isAtEase(world, hearer)) {
          fire(world, hearer, 'speech', (phrase) => words.includes(phrase), { actor });
        }
      }
    }),
    given.listen((world, { actor, item, target }) => {
      const fits = (names: string): boolean =>
        names.split(/\s+/).some((name) => name === 'all' || isCalled(world, item, name));
      if (world.entity(item.id)) fire(world, target, 'give', fits, { actor, item });
    }),
    bribed.listen((world, { actor, target, amount }) => {
      fire(world, target, 'bribe', (least) => amount >= (Number.parseInt(least) || 0), { actor });
    }),
    fightBegun.listen((world, { attacker, victim }) => {
      if ((opponentOf(world, victim) ?? attacker) === attacker)
        fireByChance(world, victim, 'kill', { actor: attacker });
    }),
    roundFought.listen((world, { character }) => afterRound(world, character)),
    dying.listen((world, { victim, killer }) => beforeDeath(world, victim, killer)),
    surrendered.listen(
      (world, { player, creature }) => void fireByChance(world, creature, 'surrender', { actor: player }),
    ),
  ],
};
