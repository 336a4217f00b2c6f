import {
  canSee,
  here,
  nameOf,
  objectDefOf,
  refuse,
  type Entity,
  type Refusal,
  type World,
} from '../../../engine/index.ts';
import { joinText, type Text } from '../../../protocol/text.ts';
import { decayIn } from '../../decay/index.ts';
import { portalDestination } from '../../portals/index.ts';
import { equipped, hasObjectFlag, isInTown, levelOf, levelOfObject } from '../../sheet/index.ts';
import { hasRoomFlag } from '../../terrain/index.ts';
import { figure, narrate, topic, type Casting } from '../casting.ts';
import { SEALED } from './travelling.ts';

const MOST_LOCATED = 20;

function whereabouts(world: World, caster: Entity, thing: Entity): Text | undefined {
  const holder = world.entity(thing.place);
  if (holder?.kind === 'object') return whereabouts(world, caster, holder);
  const room = world.roomOf(thing);
  if (!room || world.atlas.areaOf(room.id)?.realm !== world.realmOf(caster).name) return undefined;
  if (!holder) return joinText(['In ', room.name]);
  return joinText(['Carried by ', canSee(world, caster, holder) ? nameOf(world, holder) : 'someone']);
}

/** Finds the others of a carried thing's kind. */
export function locate({ world, caster, target, level }: Casting): void {
  const items = [...world.entities.instances(target.def)]
    .filter((thing) => thing.kind === 'object' && thing !== target && thing.privateTo === undefined)
    .filter((thing) => !hasObjectFlag(world, thing, 'no-locate') && levelOfObject(world, thing) <= level)
    .toSorted((a, b) => a.id - b.id)
    .map((thing) => whereabouts(world, caster, thing))
    .filter((where) => where !== undefined)
    .slice(0, MOST_LOCATED);
  if (items.length > 0) world.show(caster, { kind: 'list', topic, title: 'Others of its kind are:', items });
  else world.reply(caster, 'The spell finds no other like {target}.', { target }, topic);
}

/** Uses up a held warp stone. */
export function portal(casting: Casting): Refusal | void {
  const { world, caster, target, spell, level } = casting;
  const stone = equipped(world, caster, 'hold');
  const def = world.atlas.objects.get('magic:portal');
  if (!def || !stone || objectDefOf(world, stone)?.type !== 'warp-stone')
    return refuse('That spell needs a warp stone, held in the hand.');
  const [from, to] = [here(world, caster), here(world, target)];
  const isSealed = hasRoomFlag(from, 'no-recall') || SEALED.some((flag) => hasRoomFlag(to, flag));
  if (from === to || isSealed || !isInTown(world, target) || levelOf(world, target) >= level + 3) {
    return refuse('No portal will open from here to {target}.', { target });
  }
  const thing = world.createObject(def, from);
  world.set(portalDestination, thing, to.id);
  decayIn(world, thing, figure(casting, spell.hours));
  narrate(casting, '{Stone} {crumble}, and {thing} {open} in the air.', { stone, thing });
  world.remove(stone);
}
