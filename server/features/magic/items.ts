import {
  form,
  notFound,
  objectDefOf,
  occupy,
  parseNaming,
  refuse,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { handled } from '../items/index.ts';
import {
  equipped,
  levelOf,
  levelOfObject,
  rollPercent,
  ROUND,
  skillOf,
  skillUsed,
  townCommand,
  whyNotAtLeast,
} from '../sheet/index.ts';
import { castSpell, type SpellCall } from './cast-spell.ts';
import { charactersWith, foesOf, rehearse, topic } from './casting.ts';
import { farOff, nobodyFarOff } from './naming.ts';
import { spellsIn } from './stored.ts';
import { spells } from './table/index.ts';

const group = 'Magic';

type Stored = Omit<SpellCall, 'caster'>;

function storedIn(world: World, item: Entity, target?: Entity): Stored[] {
  return spellsIn(world, item).map((spell) => ({ spell, level: item.values[0], target }));
}

/** Casts each in turn. Only if none of them could be cast is there a refusal, so that nothing is used up in vain. */
function release({ world, actor }: Call, stored: readonly Stored[]): Refusal | undefined {
  const refusals: Refusal[] = [];
  for (const each of stored) {
    // An earlier spell may have been the end of either.
    if (!world.entity(actor.id) || (each.target && !world.entity(each.target.id))) continue;
    const refusal = castSpell(world, { ...each, caster: actor });
    if (refusal) refusals.push(refusal);
  }
  if (stored.length === 0) world.reply(actor, 'Nothing happens.', {}, topic);
  return refusals.length === stored.length ? refusals[0] : undefined;
}

function whyNotUse({ world, actor }: Call, item: Entity, type: string): Refusal | undefined {
  if (objectDefOf(world, item)?.type !== type) return refuse('{Item} {are} not a {type}.', { item, type });
  const level = levelOfObject(world, item);
  if (level > levelOf(world, actor)) return refuse('{Actor} must be level {level} to use {item}.', { item, level });
  return whyNotAtLeast(world, actor, 'resting');
}

/** Even someone who has never learnt the skill succeeds one time in five. */
function manages({ world, actor }: Call, skill: string): boolean {
  const succeeded = rollPercent(world) <= 20 + Math.trunc((4 * skillOf(world, actor, skill)) / 5);
  world.emit(skillUsed, { character: actor, skill, succeeded });
  if (!succeeded) world.tell('The magic slips away from {actor}, and nothing happens.', { actor }, { topic });
  return succeeded;
}

/** A fumble never wastes an item on a cast that would have been refused. */
function invoke(call: Call, skill: string, stored: readonly Stored[]): Refusal | undefined {
  return manages(call, skill) ? release(call, stored) : rehearse(call.world, () => release(call, stored));
}

export function swallow(world: World, actor: Entity, pill: Entity): true {
  const refusal = release({ world, actor }, storedIn(world, pill, actor));
  if (refusal) world.reply(actor, refusal.refused, refusal.slots, topic);
  return true;
}

function read(call: Call, scroll: Entity, target: Entity | undefined): Refusal | void {
  const { world, actor } = call;
  const refusal = whyNotUse(call, scroll, 'scroll');
  if (refusal) return refusal;
  if (target === scroll) return refuse('A scroll cannot work on itself.');
  const stored = storedIn(world, scroll, target);
  world.tell('{Actor} {read} {scroll} aloud, and it curls into ash.', { actor, scroll }, { topic });
  world.remove(scroll);
  return invoke(call, 'scrolls', stored);
}

/** For a name that fits nothing here, which only a spell such as summon can still use. */
function distantTarget({ world, actor }: Call, item: Entity | undefined, typed: string): Entity | Refusal {
  const reachesFar = item && spellsIn(world, item).some((name) => spells.get(world, name)?.target === 'distant');
  if (!reachesFar) return notFound({ world, actor, scope: 'any' }, parseNaming(typed), typed);
  return farOff(world, actor, typed)[0] ?? nobodyFarOff(typed);
}

/** Whom a staff's spell reaches. */
function sweep({ world, actor }: Call, stored: Stored): Stored[] {
  const kind = spells.get(world, stored.spell)?.target;
  const friends = (): Entity[] => charactersWith(world, actor).filter((other) => other.kind === actor.kind);
  const targets = kind === 'enemy' ? foesOf(world, actor) : kind === 'friend' ? friends() : [actor];
  return targets.map((target) => ({ ...stored, target }));
}

const RODS = {
  wand: { skill: 'wands', gesture: '{Actor} {flick} {rod}.' },
  staff: { skill: 'staves', gesture: '{Actor} {swing} {rod} in a wide circle.' },
} as const;

function discharge(call: Call, type: keyof typeof RODS, target?: Entity): Refusal | void {
  const { world, actor } = call;
  const rod = equipped(world, actor, 'hold');
  if (!rod) return refuse('Hold a {type} first, by typing "hold" and its name.', { type });
  const refusal = whyNotUse(call, rod, type);
  if (refusal) return refusal;
  const [level, full, charges, ...rest] = rod.values;
  if (charges <= 0) return refuse('{Rod} {have} no charges left.', { rod });
  const inRod = storedIn(world, rod, target);
  const stored = type === 'staff' ? inRod.flatMap((each) => sweep(call, each)) : inRod;
  if (stored.length === 0 && inRod.length > 0) return refuse('There is nobody here for {rod} to work on.', { rod });
  occupy(world, actor, 2 * ROUND);
  world.setValues(rod, [level, full, charges - 1, ...rest]);
  world.tell(RODS[type].gesture, { actor, rod }, { topic });
  world.emit(handled, { actor, item: rod, how: 'use' });
  const refused = invoke(call, RODS[type].skill, stored);
  if (refused || charges > 1 || !world.entity(rod.id)) return refused;
  world.tell('{Rod} {have} spent its last charge, and {crumble} away.', { rod }, { topic });
  world.remove(rod);
}

export const itemCommands = [
  townCommand({
    syntax: 'quaff <potion:carried>',
    help: 'Drink a magic potion.',
    group,
    role: 'player',
    run(call) {
      const { world, actor, potion } = call;
      const refusal = whyNotUse(call, potion, 'potion');
      if (refusal) return refusal;
      const stored = storedIn(world, potion, actor);
      world.tell('{Actor} {gulp} down {potion}.', { actor, potion }, { topic });
      world.emit(handled, { actor, item: potion, how: 'use' });
      if (world.entity(potion.id)) world.remove(potion);
      return release(call, stored);
    },
  }),
  townCommand({
    syntax: 'recite <scroll:carried> [on|at] <target:any?>',
    help: 'Read a magic scroll aloud, which uses it up. You can name someone or something for it to work on.',
    group,
    role: 'player',
    run: (call) => read(call, call.scroll, call.target),
    also: [
      form('recite <scroll:carried> [on|at] <name:word>', (call) => {
        const target = distantTarget(call, call.scroll, call.name);
        return 'refused' in target ? target : read(call, call.scroll, target);
      }),
    ],
  }),
  townCommand({
    syntax: 'zap <target:any?>',
    help: 'Use a charge of the wand that you hold, on someone or something.',
    group,
    role: 'player',
    run: (call) => discharge(call, 'wand', call.target),
    also: [
      form('zap <name:words>', (call) => {
        const target = distantTarget(call, equipped(call.world, call.actor, 'hold'), call.name);
        return 'refused' in target ? target : discharge(call, 'wand', target);
      }),
    ],
  }),
  townCommand({
    syntax: 'brandish',
    help: 'Use a charge of the staff that you hold, on all the friends or all the foes in the room.',
    group,
    role: 'player',
    run: (call) => discharge(call, 'staff'),
  }),
];
