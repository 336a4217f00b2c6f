import { joinText, mention, plain, type Text } from '../../protocol/text.ts';
import type { RoomView, Sight } from '../../protocol/views.ts';
import { canSee, nameOf, refOf, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { roomView } from '../looking/index.ts';

const ENDS_A_SENTENCE = /[.!?…]["'”’)]?$/;

/** "I am in a porch. There is a candle here. There is a map here." */
function describe(room: RoomDef, things: readonly Sight[]): Text {
  const stop = ENDS_A_SENTENCE.test(plain(room.description).slice(-2)) ? '' : '.';
  const parts = ['I am in ', room.description, stop];
  for (const { name, ref } of things) {
    const marked = mention(name, 'object', ref);
    parts.push(' There is ', marked, ' here.');
  }
  return joinText(parts);
}

/** The usual view of a room, but with its things told in the description, each one and in order. */
export function placeView(world: World, viewer: Entity, room: RoomDef): RoomView {
  const objects = world
    .contents(room)
    .filter((entity) => entity.kind === 'object' && canSee(world, viewer, entity))
    .map((thing): Sight => ({ ref: refOf(thing), name: nameOf(world, thing) }));
  return Object.assign(roomView(world, viewer, room), {
    untitled: true,
    description: describe(room, objects),
    objects,
  });
}
