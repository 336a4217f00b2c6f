import { objectDefOf, occupy, refuse, timer, type Entity, type Refusal, type World } from '../../engine/index.ts';
import {
  extraFlags,
  hasObjectFlag,
  hasWeaponFlag,
  HOUR,
  levelOf,
  rollPercent,
  ROUND,
  skillOf,
  townCommand,
} from '../sheet/index.ts';
import { GROUP, succeeds, whyUnready } from './attempts.ts';

const RIVAL_POWERS = ['flaming', 'frost', 'vampiric', 'sharp', 'vorpal', 'shocking'];
const BLUNT_ATTACKS = 'blast pound crush suction beating charge slap punch peckb smash thwack'.split(' ');

/** On a weapon. */
export const venomDries = timer('fighting.venom', (world, id) => {
  const weapon = world.entity(id);
  if (!weapon) return;
  const flags = world.get(extraFlags, weapon)?.filter((flag) => flag !== 'poison');
  world.set(extraFlags, weapon, flags?.length ? flags : undefined);
  const holder = world.entity(weapon.place);
  if (holder?.kind === 'player') world.reply(holder, 'The venom on {weapon} has dried up.', { weapon });
});

function whyNotVenom(world: World, item: Entity): Refusal | undefined {
  const def = objectDefOf(world, item);
  if (!def || !['weapon', 'food', 'drink'].includes(def.type)) {
    return refuse('Only a weapon, food or drink will take venom.');
  }
  const isProof =
    ['bless', 'burn-proof'].some((flag) => hasObjectFlag(world, item, flag)) ||
    RIVAL_POWERS.some((flag) => hasWeaponFlag(world, item, flag));
  if (isProof) return refuse('Venom runs straight off {item}.', { item });
  if (def.type === 'weapon' && BLUNT_ATTACKS.includes(def.valueNames?.[3] ?? '')) {
    return refuse('{Item} {have} no edge or point to carry venom.', { item });
  }
  const isPoisoned = def.type === 'weapon' ? hasWeaponFlag(world, item, 'poison') : item.values[3] !== 0;
  return isPoisoned ? refuse('{Item} {are} poisoned already.', { item }) : undefined;
}

function poison(world: World, actor: Entity, item: Entity): void {
  if (objectDefOf(world, item)?.type !== 'weapon') {
    const [first, second, third, , last] = item.values;
    return world.setValues(item, [first, second, third, 1, last]);
  }
  world.set(extraFlags, item, [...(world.get(extraFlags, item) ?? []), 'poison']);
  const hours = Math.trunc((Math.trunc(levelOf(world, actor) / 2) * rollPercent(world)) / 100);
  return world.after((hours + 1) * HOUR, venomDries, item);
}

export const envenom = townCommand({
  syntax: 'envenom <item:carried>',
  group: GROUP,
  role: 'player',
  spelledOut: true,
  help: 'Put poison on a sharp weapon, where it lasts a while, or into food or drink.',
  run({ world, actor, item }) {
    const refusal = whyUnready(world, actor, 'envenom', 'resting') ?? whyNotVenom(world, item);
    if (refusal) return refusal;
    occupy(world, actor, 3 * ROUND);
    if (!succeeds(world, actor, 'envenom', skillOf(world, actor, 'envenom'))) {
      return world.reply(actor, '{Actor} {spill} the venom, and none of it reaches {item}.', { item });
    }
    world.tell('{Actor} {dab} venom on {item}.', { actor, item });
    return poison(world, actor, item);
  },
});
