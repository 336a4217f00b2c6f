import { capitalise, joinText, plain, spansOf, type Span, type Text } from '../../protocol/text.ts';
import type { RoomView, Sight } from '../../protocol/views.ts';
import { canSee, defOf, nameOf, refOf, type Entity, type RoomDef, type World } from '../../engine/index.ts';

const ENDS_A_SENTENCE = /[.!?…]["'”’)]?$/;

/** "I am in a porch. There is a candle here. There is a map here." */
function describe(room: RoomDef, things: readonly Sight[]): Text {
  const stop = ENDS_A_SENTENCE.test(plain(room.description)) ? '' : '.';
  const parts = ['I am in ', room.description, stop];
  for (const { name, ref } of things) {
    const marked = spansOf(name).map((span): Span => ({ ...span, role: 'object', ref }));
    parts.push(' There is ', marked, ' here.');
  }
  return joinText(parts);
}

export function placeView(world: World, viewer: Entity, room: RoomDef): RoomView {
  const objects: Sight[] = [];
  const characters: Sight[] = [];
  for (const entity of world.contents(room)) {
    if (entity === viewer || !canSee(world, viewer, entity)) continue;
    const [ref, name] = [refOf(entity), nameOf(world, entity)];
    if (entity.kind === 'object') objects.push({ ref, name });
    else
      characters.push({ ref, name, line: defOf(world, entity)?.roomLine ?? joinText([capitalise(name), ' is here.']) });
  }
  return {
    kind: 'room',
    topic: 'room',
    id: room.id,
    name: room.name,
    untitled: true,
    description: describe(room, objects),
    exits: room.exits.map(({ direction }) => ({ direction })),
    entrances: room.entrances?.map(({ name }) => name) ?? [],
    objects,
    characters,
  };
}
