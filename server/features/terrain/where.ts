import {
  answeringTo,
  areaIdOf,
  canSee,
  here,
  keywordsOf,
  nameOf,
  refuse,
  runCommand,
  wordsIn,
  type AreaDef,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { capitalise, counted, joinText, type Text } from '../../protocol/text.ts';
import { isOutOfSight } from '../light/index.ts';
import { townCommand } from '../sheet/index.ts';
import { hasRoomFlag } from './room-flags.ts';

const MOST_LISTED = 20;

/** The creatures of the kinds that an area defines or places, wherever they are now. */
function creaturesOf(world: World, { mobiles, resets }: AreaDef): Entity[] {
  const placed = new Set(resets.flatMap((reset) => (reset.kind === 'mobile' ? reset.mobile : [])));
  const defs = new Set([...mobiles, ...[...placed].flatMap((ref) => world.atlas.mobiles.resolve(ref) ?? [])]);
  return [...defs].flatMap(({ id }) => [...world.entities.instances(id)]).filter(({ kind }) => kind === 'mobile');
}

export const where = townCommand({
  syntax: 'where <name:words?>',
  group: 'Looking',
  role: 'player',
  help: 'See which players are in this part of the world, and where. Add a name to look for a player or a creature.',
  run({ world, actor, name }) {
    const own = here(world, actor);
    if (/^am i\??$/i.test(name ?? '')) return runCommand(world, actor, 'look');
    const area = world.atlas.areaOf(own.id);
    if (!area || hasRoomFlag(own, 'nowhere')) return refuse('{Actor} cannot tell where anyone is from here.');
    const isFindable = (other: Entity): boolean => {
      const room = here(world, other);
      if (other === actor || areaIdOf(room.id) !== area.id || hasRoomFlag(room, 'nowhere')) return false;
      return canSee(world, actor, other) && !isOutOfSight(world, actor, other, room);
    };
    const sought = [...world.entities.online, ...(name === undefined ? [] : creaturesOf(world, area))].filter(
      isFindable,
    );
    const found = name === undefined ? sought : answeringTo(wordsIn(name), sought, (each) => keywordsOf(world, each));
    if (found.length === 0) {
      const who = name === undefined ? 'no other players' : 'nobody called "{typed}"';
      return world.reply(actor, `{Actor} {are} in {area}, and can find ${who} there.`, {
        area: area.name,
        typed: name ?? '',
      });
    }
    const items: Text[] = found
      .slice(0, MOST_LISTED)
      .map((other) => joinText([capitalise(nameOf(world, other)), here(world, other).name], ': '));
    if (found.length > MOST_LISTED) items.push(`and ${counted(found.length - MOST_LISTED, 'other')}`);
    return world.show(actor, { kind: 'list', topic: 'who', title: joinText(['In ', area.name, ':']), items });
  },
});
