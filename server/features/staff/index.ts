import {
  command,
  form,
  here,
  isRefusal,
  refuse,
  whyRoomIsFull,
  type AreaDef,
  type Call,
  type Feature,
  type Refusal,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { transport } from '../movement/index.ts';
import { forBuilders, idHint, placeCalled, playersByName, unclear } from './lookup.ts';
import { advance, peace, restore } from './care.ts';
import { invis, invisibility } from './invisibility.ts';
import { at, BY_MAGIC, force, transfer } from './reaching.ts';
import { statEntity, statRoom } from './stat.ts';

const goto = command({
  ...forBuilders,
  syntax: 'goto <id:words>',
  help: "Go straight to a room, an area or a player. A room's id is area:label, and the label or vnum alone will do where no other room has it.",
  run(call) {
    const { world, actor } = call;
    const to = placeCalled(call, call.id, (id) => `goto ${id}`);
    if (isRefusal(to)) return to;
    return transport(world, actor, to, BY_MAGIC);
  },
});

const stat = command({
  ...forBuilders,
  syntax: 'stat',
  help: 'Show the ids, values and state of a thing, a creature or a player. Alone, it shows those of the room.',
  run: statRoom,
  also: [
    form(
      'stat <player:player>',
      (call) => statEntity(call, call.player),
      (call, typed) => playersByName(call).has(typed.toLowerCase()),
    ),
    form('stat <thing:any>', (call) => statEntity(call, call.thing)),
  ],
});

type Loadable = 'object' | 'mobile';

function loadInto(call: Call, id: string, kinds: readonly Loadable[]): Refusal | void {
  const { world, actor } = call;
  const [typed, room] = [id.toLowerCase(), here(world, actor)];
  const [wantsObject, wantsMobile] = [kinds.includes('object'), kinds.includes('mobile')];
  const objects = wantsObject ? world.atlas.objects.candidates(typed) : [];
  const mobiles = wantsMobile ? world.atlas.mobiles.candidates(typed) : [];
  const ways = [...objects.map((def) => `load object ${def.id}`), ...mobiles.map((def) => `load mobile ${def.id}`)];
  if (ways.length > 1) return unclear(typed, ways);
  const [[object], [mobile]] = [objects, mobiles];
  const full = ways.length > 0 && whyRoomIsFull(world, actor);
  if (full) return full;
  const thing = object ? world.createObject(object, room) : mobile && world.createMobile(mobile, room);
  if (thing) return world.tell('{Actor} {make} {thing} appear.', { actor, thing });

  const defsOf = (area: AreaDef): { id: string }[] => [
    ...(wantsObject ? area.objects : []),
    ...(wantsMobile ? area.mobiles : []),
  ];
  const hint = idHint(call, typed, defsOf, wantsObject ? world.rules.prototypes.map((def) => def.id) : []);
  return refuse('No {kind} has the id "{typed}".{hint}', { kind: kinds.join(' or '), typed, hint });
}

const load = command({
  ...forBuilders,
  syntax: 'load <id:word>',
  help: 'Make an object or a creature appear in this room. Where both have the id, say which you mean.',
  run: (call) => loadInto(call, call.id, ['object', 'mobile']),
  also: [
    form('load object|obj <id:word>', (call) => loadInto(call, call.id, ['object'])),
    form('load mobile|mob|creature <id:word>', (call) => loadInto(call, call.id, ['mobile'])),
  ],
});

const purge = command({
  ...forBuilders,
  syntax: 'purge',
  spelledOut: true,
  help: 'Destroy every object and creature in this room. Players keep what they carry.',
  run({ world, actor }) {
    const doomed = world.contents(actor.place).filter(({ kind }) => kind !== 'player');
    if (doomed.length === 0) return refuse('There is nothing here to purge.');
    const objects = doomed.filter(({ kind }) => kind === 'object').length;
    world.tell('{Actor} {clear} the room of {objects} and {creatures}.', {
      actor,
      objects: counted(objects, 'object'),
      creatures: counted(doomed.length - objects, 'creature'),
    });
    // One's removal may take another with it.
    for (const entity of doomed) if (world.entity(entity.id)) world.remove(entity);
    return undefined;
  },
});

export const staff: Feature = { name: 'staff', commands: [goto, stat, load, purge] };

/** Apart from `staff`, so that its words can come after the players' and take none of their abbreviations. */
export const stewardship: Feature = {
  name: 'stewardship',
  commands: [transfer, force, at, restore, advance, peace, invis],
  listeners: invisibility,
};
