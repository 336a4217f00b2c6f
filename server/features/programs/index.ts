import {
  concealing,
  inAnyArea,
  playerConnected,
  told,
  travelled,
  type Entity,
  type Feature,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { settling } from '../body/index.ts';
import { dying, fightBegun, opponentOf, roundFought, surrendered } from '../combat/index.ts';
import { areaUses } from '../coverage/index.ts';
import { dropped, given, handled, taken } from '../items/index.ts';
import { closeLook } from '../looking/index.ts';
import { bribed } from '../money/index.ts';
import { bearing, departing, exitsOf, moving, targetOf } from '../movement/index.ts';
import { creatureTurn, positionOf, setPosition } from '../sheet/index.ts';
import { isSocial } from '../socials/index.ts';
import { said } from '../speech/index.ts';
import { CHECKS, healthPercent } from './checks.ts';
import { MOB_COMMANDS } from './commands/index.ts';
import { isCalled } from './finding.ts';
import { fire, fireByChance, hasTrigger, TRIGGERS, usesOn } from './firing.ts';
import { arrive, guardedWays, isAtEase, whyBarred } from './passing.ts';
import { hearSpeech, overhear, overhearInRoom, reactionTimer } from './sentences.ts';
import { isStandIn } from './stand-in.ts';
import { keepTime, roomTurn, wakeRoomOf } from './surroundings.ts';
import { UNDERSTOOD, usesOf } from './uses.ts';
import { cameFrom, delayLeft, unseen } from './waiting.ts';

export { ProgramFault } from './faults.ts';
export { usesOf };

function takeTurn(world: World, creature: Entity): boolean {
  if (!usesOn(world, creature)) return false;
  const left = world.get(delayLeft, creature);
  if (left !== undefined) world.set(delayLeft, creature, left > 1 ? left - 1 : undefined);
  if (left === 1 && fireByChance(world, creature, 'delay')) return true;
  return isAtEase(world, creature) && (keepTime(world, creature) || fireByChance(world, creature, 'random'));
}

function fireInRoom(world: World, actor: Entity, trigger: 'fight' | 'death' | 'rest' | 'sleep'): void {
  const room = world.entity(actor.id) && !isStandIn(actor) ? world.roomOf(actor) : undefined;
  if (room?.programs) fireByChance(world, room, trigger, { actor });
}

const asksWhence = inAnyArea(({ programs }) => programs.some(({ code }) => /wasinroom/i.test(code)));

function noteArrival(world: World, actor: Entity, from: string, to: RoomDef): void {
  if (!world.entity(actor.id)) return;
  if (asksWhence(world.atlas)) world.set(cameFrom, actor, from);
  wakeRoomOf(world, actor);
  const back = hasTrigger(world, to, 'act') && exitsOf(world, to).find((exit) => targetOf(world, exit)?.id === from);
  if (back) overhear(world, to, '{Actor} {arrive} {whence}.', { actor, whence: bearing(back.direction, 'from') });
  arrive(world, actor, to);
}

const isPlayer = ({ kind }: Entity): boolean => kind === 'player';

/** What else counts as using a thing. */
const USING = ['wear', 'pull', 'push'];

function afterRound(world: World, creature: Entity): void {
  if (creature.kind === 'player') fireInRoom(world, creature, 'fight');
  const actor = creature.kind === 'mobile' ? opponentOf(world, creature) : undefined;
  if (!actor) return;
  fireByChance(world, creature, 'fight', { actor });
  fire(world, creature, 'hpcnt', (share) => healthPercent(world, creature) < Number.parseInt(share), { actor });
}

/** The creature is on its feet for its last words. */
function beforeDeath(world: World, victim: Entity, killer: Entity | undefined): void {
  fireInRoom(world, victim, 'death');
  if (!world.entity(victim.id) || !hasTrigger(world, victim, 'death')) return;
  const position = positionOf(world, victim);
  setPosition(world, victim, 'standing');
  fireByChance(world, victim, 'death', { actor: killer });
  if (world.entity(victim.id)) setPosition(world, victim, position);
}

const HELP = `A creature's "programs" say which program it runs on which trigger, such as greet, speech, give or random.
A program has one statement a line: if, or, and, else, endif, break, an ordinary command, or "mob" and a mob command.
$n is whoever set it off, and $i the creature. When a program fails, all that it did is undone and builders are told.
Triggers: ${TRIGGERS.mobiles.join(', ')}.
On objects: ${TRIGGERS.objects.join(', ')}.
On rooms: ${TRIGGERS.rooms.join(', ')}.
Checks: ${[...CHECKS.keys()].join(', ')}.
Mob commands: ${[...MOB_COMMANDS.keys()].join(', ')}.`;

/** MOBprograms: the little scripts of ROM's creatures, and of SMAUG's creatures, objects and rooms. */
export const programs: Feature = {
  name: 'programs',
  timers: [reactionTimer, roomTurn],
  verbSources: [guardedWays],
  helps: [{ keywords: ['mobprograms', 'mobprogs'], text: HELP, level: 52 }],
  understands: {
    'creature flag': ['no-purge'],
    'object flag': ['no-purge'],
    ...UNDERSTOOD,
  },
  listeners: [
    areaUses.listen((world, { area }) =>
      usesOf(
        area,
        (word) =>
          world.rules.core.exact(word) !== undefined ||
          world.rules.core.startingWith(word).length > 0 ||
          isSocial(world, word),
      ),
    ),
    creatureTurn.listen((world, { creature }) => takeTurn(world, creature) || undefined),
    travelled.listen((world, { actor, from, to }) => noteArrival(world, actor, from, to)),
    playerConnected.listen((world, { player }) => wakeRoomOf(world, player)),
    departing.listen((world, { actor, from, how }) => {
      if (from.programs && how !== 'home' && !isStandIn(actor)) fireByChance(world, from, 'leave', { actor });
    }),
    settling.listen((world, { actor, position }) => {
      if (position === 'resting' || position === 'sleeping')
        fireInRoom(world, actor, position === 'resting' ? 'rest' : 'sleep');
      return undefined;
    }),
    concealing.listen((world, { entity }) =>
      entity.kind === 'mobile' && (isStandIn(entity) || world.get(unseen, entity)) ? isPlayer : undefined,
    ),
    taken.listen((world, { actor, item }) => void fireByChance(world, item, 'get', { actor })),
    dropped.listen((world, { actor, item, container }) => {
      if (!container) fireByChance(world, item, 'drop', { actor });
    }),
    handled.listen((world, { actor, item, how }) => {
      if (USING.includes(how)) fireByChance(world, item, 'use', { actor });
      fireByChance(world, item, how, { actor });
    }),
    closeLook.listen((world, { viewer: actor, entity }) => {
      if (entity.kind === 'object' && !fireByChance(world, entity, 'exa', { actor }))
        fireByChance(world, entity, 'look', { actor });
    }),
    moving.listen((world, { actor, exit }) => exit && whyBarred({ world, actor }, exit.direction)),
    told.listen((world, { template, slots, audience }) => {
      for (const hearer of audience) overhear(world, hearer, template, slots);
      overhearInRoom(world, audience, template, slots);
    }),
    said.listen((world, { actor, words }) => hearSpeech(world, actor, words)),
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
