import { labelOf, type DefId, type DoorDef, type Ref, type ResetDef, type RoomDef } from '../../engine/definitions.ts';
import type { Parts } from './draft.ts';

type Link = (vnum: Ref) => Ref;

function linkTo(defs: readonly { readonly id: DefId }[]): Link {
  const own = new Map(defs.map(({ id }) => [labelOf(id), id]));
  return (vnum) => own.get(vnum) ?? vnum;
}

/** Gives each reference to the file's own definitions its full id. A vnum from elsewhere stays bare. */
export function linked(parts: Parts): Parts {
  const room = linkTo(parts.rooms);
  const object = linkTo(parts.objects);
  const mobile = linkTo(parts.mobiles);
  const program = linkTo(parts.programs);

  const running = <Def extends Pick<RoomDef, 'programs'>>(def: Def): Def =>
    def.programs ? { ...def, programs: def.programs.map((use) => ({ ...use, program: program(use.program) })) } : def;
  const door = (def: DoorDef): DoorDef => (def.key === undefined ? def : { ...def, key: object(def.key) });
  const reset = (def: ResetDef): ResetDef => ({
    ...def,
    ...('room' in def && { room: room(def.room) }),
    ...('mobile' in def && { mobile: mobile(def.mobile) }),
    ...('object' in def && { object: object(def.object) }),
    ...('container' in def && { container: object(def.container) }),
  });

  return {
    ...parts,
    rooms: parts.rooms.map((def) => ({
      ...running(def),
      ...(def.teleport && { teleport: { ...def.teleport, to: room(def.teleport.to) } }),
      ...(def.entrances && { entrances: def.entrances.map((way) => ({ ...way, to: room(way.to) })) }),
      exits: def.exits.map((exit) => ({
        ...exit,
        ...(exit.to !== undefined && { to: room(exit.to) }),
        ...(exit.door && { door: door(exit.door) }),
      })),
    })),
    objects: parts.objects.map((def) => running(def.lid ? { ...def, lid: door(def.lid) } : def)),
    mobiles: parts.mobiles.map(running),
    resets: parts.resets.map(reset),
    shops: parts.shops.map((def) => ({
      ...def,
      keeper: mobile(def.keeper),
      ...(def.rooms && { rooms: def.rooms.map(room) }),
      ...(def.products && { products: def.products.map(object) }),
    })),
    specials: parts.specials.map((def) => ({ ...def, mobile: mobile(def.mobile) })),
  };
}
