import type { AreaDef, DefKind, Ref, ResetDef } from '../engine/definitions.ts';
import type { DefPath } from './format.ts';

/** A `place` is a room or an area. */
export type Target = DefKind | 'program' | 'place';

/** One reference that an area makes. */
export interface Mention {
  readonly target: Target;
  readonly ref: Ref;
  readonly path: DefPath;
  /** The start of a sentence that the reference ends: "the north exit leads to". */
  readonly lead: string;
}

function* resetMentions(reset: ResetDef, index: number): Generator<Mention> {
  const at = (key: string, target: Target, ref: Ref, lead: string): Mention => {
    return { target, ref, lead, path: ['resets', index, key] };
  };
  if ('mobile' in reset) yield at('mobile', 'mobile', reset.mobile, 'this places the creature');
  const verb = reset.kind === 'remove' ? 'removes' : 'places';
  if ('object' in reset) yield at('object', 'object', reset.object, `this ${verb} the object`);
  if ('container' in reset) yield at('container', 'object', reset.container, 'this fills the container');
  if ('room' in reset) yield at('room', 'room', reset.room, 'this reset is for the room');
}

export function* mentionsOf(area: AreaDef): Generator<Mention> {
  if (area.start !== undefined) yield { target: 'room', ref: area.start, path: ['start'], lead: 'the start is' };
  for (const [index, { exits, entrances = [], teleport }] of area.rooms.entries()) {
    if (teleport) {
      const path = ['rooms', index, 'teleport', 'to'];
      yield { target: 'room', ref: teleport.to, path, lead: 'this room teleports to' };
    }
    for (const [at, { direction, to, door }] of exits.entries()) {
      if (to !== undefined) {
        const path = ['rooms', index, 'exits', at, 'to'];
        yield { target: 'room', ref: to, path, lead: `the ${direction} exit leads to` };
      }
      if (door?.key !== undefined) {
        const path = ['rooms', index, 'exits', at, 'door', 'key'];
        yield { target: 'object', ref: door.key, path, lead: `the key of the ${direction} door is` };
      }
    }
    for (const [at, { name, to }] of entrances.entries()) {
      const path = ['rooms', index, 'entrances', at, 'to'];
      yield { target: 'place', ref: to, path, lead: `the entrance "${name}" leads to` };
    }
  }
  for (const [index, { lid }] of area.objects.entries()) {
    const path = ['objects', index, 'lid', 'key'];
    if (lid?.key !== undefined) yield { target: 'object', ref: lid.key, path, lead: 'the key of the lid is' };
  }
  for (const [list, noun] of [
    ['mobiles', 'creature'],
    ['objects', 'object'],
    ['rooms', 'room'],
  ] as const) {
    for (const [index, { programs }] of area[list].entries()) {
      for (const [at, { program }] of programs?.entries() ?? []) {
        const path = [list, index, 'programs', at, 'program'];
        yield { target: 'program', ref: program, path, lead: `this ${noun} runs the program` };
      }
    }
  }
  for (const [index, reset] of area.resets.entries()) yield* resetMentions(reset, index);
  for (const [index, { keeper, rooms = [], products = [] }] of area.shops.entries()) {
    yield { target: 'mobile', ref: keeper, path: ['shops', index, 'keeper'], lead: 'this shop is kept by' };
    for (const ref of rooms) yield { target: 'room', ref, path: ['shops', index, 'rooms'], lead: 'this shop is in' };
    for (const ref of products) {
      yield { target: 'object', ref, path: ['shops', index, 'products'], lead: 'this shop sells' };
    }
  }
  for (const [index, { mobile }] of area.specials.entries()) {
    yield { target: 'mobile', ref: mobile, path: ['specials', index, 'mobile'], lead: 'this special is for' };
  }
}
