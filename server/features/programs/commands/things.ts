import {
  bulkOf,
  here,
  objectDefOf,
  refOf,
  runCommand,
  spaceIn,
  type Entity,
  type World,
} from '../../../engine/index.ts';
import { isPet } from '../../groups/index.ts';
import { hasFlag, hasObjectFlag, slotOf, takeOff } from '../../sheet/index.ts';
import { among, characterHere, definition, isCalled, location, objectsIn } from '../finding.ts';
import { firstWord } from '../parser.ts';
import { Mistake, type MobCommands } from '../run.ts';

// A program that makes something on every turn would otherwise fill the world.
const MOST_CREATURES = 100;
const MOST_OBJECTS = 50;
const ROOM_IS_FULL = 'the room is full (limits.thingsInRoom).';

const isPlayerCorpse = (world: World, entity: Entity): boolean => objectDefOf(world, entity)?.type === 'pc-corpse';

function isKept(world: World, entity: Entity): boolean {
  if (entity.kind === 'object') return hasObjectFlag(world, entity, 'no-purge') || isPlayerCorpse(world, entity);
  return isPet(world, entity) || hasFlag(world, entity, 'flags', 'no-purge');
}

export const THINGS: MobCommands = {
  mload(run, rest) {
    const { world, self } = run;
    const def = definition(run, world.atlas.mobiles, firstWord(rest)[0]);
    if (world.entities.instances(def.id).size >= MOST_CREATURES) {
      return run.warn(`the world already has ${MOST_CREATURES} of that creature.`);
    }
    if (spaceIn(world, here(world, self), self) < 1) return run.warn(ROOM_IS_FULL);
    world.createMobile(def, here(world, self));
  },
  oload(run, rest) {
    const { world, self } = run;
    const [label, options] = firstWord(rest);
    const def = definition(run, world.atlas.objects, label);
    const where = /\b[rw]/i.exec(options)?.[0].toLowerCase();
    const holder = where === 'r' || !def.portable ? here(world, self) : self;
    if (objectsIn(world, holder).filter((each) => each.def === def.id).length >= MOST_OBJECTS) {
      return run.warn(`there are already ${MOST_OBJECTS} of that object here.`);
    }
    if (holder !== self && spaceIn(world, holder, self) < 1) return run.warn(ROOM_IS_FULL);
    const object = world.createObject(def, holder);
    if (where === 'w') runCommand(world, self, `wear ${refOf(object)}`);
  },
  purge(run, rest) {
    const { world, self } = run;
    const [name] = firstWord(rest);
    const around = world.contents(self.place).filter((each) => each !== self && each.kind !== 'player');
    const isAll = name === '' || name === 'all';
    const doomed = isAll
      ? around.filter((each) => !isKept(world, each))
      : [among(run, name, [...around, ...objectsIn(world, self), self])];
    for (const each of doomed) if (each && world.entity(each.id) && !isPlayerCorpse(world, each)) world.remove(each);
  },
  junk(run, rest) {
    const { world, self } = run;
    const [word] = firstWord(rest);
    const [all, name] = /^all(?:\.(.+))?$/i.exec(word) ?? [];
    const held = objectsIn(world, self);
    const doomed = all ? held.filter((item) => !name || isCalled(world, item, name)) : [among(run, word, held)];
    for (const item of doomed) if (item) world.remove(item);
  },
  remove(run, rest) {
    const { world } = run;
    const [name, more] = firstWord(rest);
    const [what] = firstWord(more);
    if (what === '') throw new Mistake('"mob remove" needs a character, and an object or "all".');
    const who = characterHere(run, name);
    for (const item of who ? objectsIn(world, who) : []) {
      if (what.toLowerCase() === 'all' || isCalled(world, item, what)) world.remove(item);
    }
  },
  otransfer(run, rest) {
    const { world, self } = run;
    const [name, where] = firstWord(rest);
    const room = location(run, firstWord(where)[0]);
    const item = among(run, name, [...objectsIn(world, self.place), ...objectsIn(world, self)]);
    if (!item || !room) return;
    if (spaceIn(world, room, self) < bulkOf(world, item)) return run.warn(ROOM_IS_FULL);
    if (slotOf(world, item)) takeOff(world, self, item);
    world.move(item, room);
  },
};
