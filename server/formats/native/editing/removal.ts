import { isMapping } from '../../../engine/written.ts';
import type { PartKind } from '../../../protocol/building.ts';
import { quoted } from '../../problems.ts';
import { mappingsIn, prune, Refusal, SECTIONS, wordOf, type Data, type Draft } from './draft.ts';

type Names = (ref: unknown) => boolean;

/** The reference in an item that is either a mapping or its shorthand. */
const refIn = (item: unknown, key: string): unknown => (isMapping(item) ? item[key] : item);

/** Drops steps of `resets`, with those that hang on them: a creature's gifts, and a container's contents. */
function dropSteps(draft: Draft, goes: (step: Data) => boolean): boolean {
  const lostContainers = new Set<string>();
  let lostCreature = false;
  let lostPrevious = false;
  return prune(draft.area, 'resets', (step) => {
    if (!isMapping(step)) return false;
    const isLost =
      goes(step) ||
      (step.kind === 'give' && lostCreature) ||
      (step.kind === 'contents' && lostContainers.has(draft.local(step.container)));
    if (step.kind === 'creature') lostCreature = isLost;
    if (step.object !== undefined && step.kind !== 'remove') {
      if (isLost) lostContainers.add(draft.local(step.object));
      else lostContainers.delete(draft.local(step.object));
    }
    // It must not come to wait on a step that it never had to do with.
    if (!isLost && lostPrevious) delete step.ifPrevious;
    lostPrevious = isLost && (lostPrevious || !step.ifPrevious);
    return isLost;
  });
}

export function dropDoorSteps(draft: Draft, room: string, direction: string): void {
  dropSteps(draft, (step) => step.kind === 'door' && draft.local(step.room) === room && step.direction === direction);
}

function forgetRoom(draft: Draft, names: Names): void {
  for (const room of draft.parts('room')) {
    for (const [direction, exit] of Object.entries(isMapping(room.exits) ? room.exits : {})) {
      if (names(refIn(exit, 'to'))) dropDoorSteps(draft, wordOf(room.id), direction);
    }
    prune(room, 'exits', (exit) => names(refIn(exit, 'to')));
    prune(room, 'entrances', names);
    if (isMapping(room.teleport) && names(room.teleport.to)) delete room.teleport;
  }
  if (names(draft.area.start)) delete draft.area.start;
  for (const shop of mappingsIn(draft.area.shops)) prune(shop, 'rooms', names);
}

function forgetObject(draft: Draft, names: Names): void {
  const locks = draft.parts('object').map(({ lid }) => lid);
  const isPlaced = (item: unknown): boolean => names(refIn(item, 'object'));
  for (const room of draft.parts('room')) {
    prune(room, 'objects', isPlaced);
    for (const container of mappingsIn(room.objects)) prune(container, 'contains', isPlaced);
    for (const creature of mappingsIn(room.creatures)) {
      prune(creature, 'carries', names);
      prune(creature, 'wears', names);
    }
    for (const exit of mappingsIn(isMapping(room.exits) ? Object.values(room.exits) : [])) {
      // A key alone is enough to make a door, which stays.
      if (names(exit.key) && !['door', 'state', 'flags'].some((key) => key in exit)) exit.door = true;
      locks.push(exit);
    }
  }
  for (const lock of mappingsIn(locks)) if (names(lock.key)) delete lock.key;
  for (const shop of mappingsIn(draft.area.shops)) {
    // With no list at all, a shop would stock whatever its keeper holds.
    if (prune(shop, 'products', names)) shop.products ??= [];
  }
}

function forgetCreature(draft: Draft, names: Names): void {
  for (const room of draft.parts('room')) prune(room, 'creatures', (item) => names(refIn(item, 'creature')));
  prune(draft.area, 'shops', (shop) => names(refIn(shop, 'keeper')));
  prune(draft.area, 'specials', (special) => names(refIn(special, 'creature')));
}

const FORGET = { room: forgetRoom, object: forgetObject, creature: forgetCreature };

export function deletePart(draft: Draft, kind: PartKind, label: string): void {
  const part = draft.part(kind, label);
  const names: Names = (ref) => draft.local(ref) === wordOf(part.id);
  prune(draft.area, SECTIONS[kind], (item) => item === part);
  FORGET[kind](draft, names);
  dropSteps(draft, (step) => names(step[kind]) || (kind === 'object' && names(step.container)));
}

/** Takes away every placing of it in the room. */
export function unplace(draft: Draft, kind: 'object' | 'creature', what: string, roomLabel: string): void {
  const room = draft.part('room', roomLabel);
  const names: Names = (ref) => draft.local(ref) === draft.local(what);
  const wasInRoom = prune(room, SECTIONS[kind], (item) => names(refIn(item, kind)));
  const wasListed = dropSteps(
    draft,
    (step) => step.kind === kind && names(step[kind]) && draft.local(step.room) === wordOf(room.id),
  );
  if (!wasInRoom && !wasListed) throw new Refusal(`No reset puts ${quoted(what)} in the room ${quoted(roomLabel)}.`);
}
