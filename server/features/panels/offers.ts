import {
  findCommand,
  mobileDefOf,
  objectDefOf,
  refOf,
  type DoorState,
  type Entity,
  type World,
} from '../../engine/index.ts';
import type { Offer } from '../../protocol/panels.ts';
import { capitalise, plain } from '../../protocol/text.ts';
import { isCorpse, opponentOf, whyNotAttack } from '../combat/index.ts';
import { isShut, lidState } from '../doors/index.ts';
import { fittingsOf } from '../equipment/slots.ts';
import { masterOf } from '../groups/index.ts';
import { isInTown, slotOf } from '../sheet/index.ts';
import { isShopkeeper } from '../shops/shopkeepers.ts';
import { STORY_REALM } from '../triggers/occasion.ts';
import { conversationTrait } from '../triggers/traits.ts';

const USES: ReadonlyMap<string, string> = new Map([
  ['food', 'eat'],
  ['pill', 'eat'],
  ['drink', 'drink'],
  ['potion', 'quaff'],
  ['scroll', 'recite'],
]);

export function offer(verb: string, object: string): Offer {
  return { label: plain(capitalise(verb)), command: `${verb} ${object}` };
}

/** Whether its first word is a command here, and one that takes more words if it has any. */
export function isUnderstood(world: World, viewer: Entity, { command }: Offer): boolean {
  const [verb = '', object] = command.split(' ');
  const found = findCommand(world, viewer, verb);
  if (!found || (found.verb !== verb && !found.aliases?.includes(verb))) return false;
  return object === undefined || found.forms.some(({ parts }) => parts.some(({ kind }) => kind !== 'literal'));
}

/** Locked looks the same as closed, so "unlock" goes by whether there is a lock to see. */
export function doorVerbs(state: DoorState | undefined, key: string | undefined): string[] {
  if (state === undefined) return [];
  if (!isShut(state)) return ['close'];
  return key === undefined ? ['open'] : ['open', 'unlock'];
}

function wearingVerbs(world: World, thing: Entity): string[] {
  const wear = fittingsOf(world, thing)[0]?.wear;
  if (wear === undefined) return [];
  if (wear === 'wield') return ['wield'];
  return wear === 'hold' || wear === 'light' ? ['hold'] : ['wear'];
}

function thingVerbs(world: World, viewer: Entity, thing: Entity): string[] {
  const def = objectDefOf(world, thing);
  if (!def) return [];
  const lid = lidState(world, thing);
  const opening = [...doorVerbs(lid, def.lid?.key), ...(def.type === 'container' && !isShut(lid) ? ['look in'] : [])];
  if (thing.place !== viewer.id) {
    if (isCorpse(world, thing)) return ['loot'];
    const canTake = def.portable && (world.realmOf(viewer).name !== STORY_REALM || thing.privateTo !== undefined);
    return [...(canTake ? ['get'] : []), ...(def.type === 'fountain' ? ['drink'] : []), ...opening];
  }
  if (slotOf(world, thing) !== undefined) return ['remove', ...opening];
  const use = USES.get(def.type);
  const dropping = world.realmOf(viewer).name === STORY_REALM ? [] : ['drop'];
  return [...(use ? [use] : []), ...wearingVerbs(world, thing), ...opening, ...dropping];
}

function characterVerbs(world: World, viewer: Entity, other: Entity): string[] {
  const def = mobileDefOf(world, other);
  const talking = def && conversationTrait.of(def) ? ['talk'] : [];
  if (!isInTown(world, viewer)) return talking;
  if (other.kind === 'player') return masterOf(world, viewer) === other ? [] : ['follow'];
  if (whyNotAttack(world, viewer, other)) return talking;
  return opponentOf(world, viewer) ? ['consider'] : ['consider', 'kill'];
}

export function usualOffers(world: World, viewer: Entity, entity: Entity): Offer[] {
  const verbs = entity.kind === 'object' ? thingVerbs(world, viewer, entity) : characterVerbs(world, viewer, entity);
  return [
    ...['look', ...verbs].map((verb) => offer(verb, refOf(entity))),
    ...(entity.kind === 'mobile' && isShopkeeper(world, entity) ? [{ label: 'See wares', command: 'list' }] : []),
    ...(opponentOf(world, viewer) === entity ? [{ label: 'Flee', command: 'flee' }] : []),
  ];
}
