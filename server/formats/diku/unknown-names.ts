import { MOBILE_FLAG_SETS } from '../../engine/definitions.ts';
import type { Extensions } from '../format.ts';
import type { Draft } from './draft.ts';
import { SPELL_SLOTS } from './rom/tables.ts';

type Names = readonly (string | null | undefined)[] | undefined;

const MADE_UP = /^(?:bit|type|sector|stat|slot|liquid)--?\d+$/;
const CASTS = new Set(['wand', 'staff', 'scroll', 'potion', 'pill']);
/** What the stock areas still carry from the first Diku, though it means nothing there. */
const LEFT_OVER: Readonly<Record<string, readonly string[]>> = {
  'mobile flags': ['bit-3', 'bit-4', 'bit-11'],
  sectors: ['sector--1'],
  'room flags': ['bit-1', 'bit-4', 'bit-5', 'bit-6', 'bit-7', 'bit-8'],
};

/** Warns of the numbers that the dialect had no name for, and of spells that no rule knows. */
export function warnOfUnknownNames(draft: Draft, { features = [] }: Extensions): void {
  const { rooms, mobiles, objects, resets } = draft.parts;
  const spells = [...SPELL_SLOTS.values(), ...features.flatMap(({ understands }) => understands?.['spell'] ?? [])];
  const check = (part: object, kind: string, names: Names): void => {
    for (const name of names ?? []) {
      if (name && MADE_UP.test(name) && !LEFT_OVER[kind]?.includes(name))
        draft.unknown(draft.positionOf(part), kind, name);
    }
  };
  for (const room of rooms) {
    check(room, 'room flags', room.flags);
    check(room, 'sectors', [room.terrain]);
    for (const exit of room.exits) check(room, 'exit flags', [...(exit.flags ?? []), ...(exit.door?.flags ?? [])]);
  }
  for (const mobile of mobiles) {
    for (const set of MOBILE_FLAG_SETS) check(mobile, set === 'flags' ? 'mobile flags' : `${set} flags`, mobile[set]);
  }
  for (const object of objects) {
    check(object, 'object flags', object.flags);
    check(object, 'wear flags', object.wear);
    check(object, 'object types', [object.type]);
    check(object, 'liquids', object.valueNames);
    for (const { stat, grants } of object.modifiers ?? []) check(object, 'modifiers', [stat, ...(grants?.flags ?? [])]);
    for (const spell of (CASTS.has(object.type) && object.valueNames) || []) {
      if (spell && !spells.some((known) => known?.startsWith(spell)))
        draft.unknown(draft.positionOf(object), 'spells', spell);
    }
  }
  for (const reset of resets) if (reset.kind === 'give') check(reset, 'wear slots', [reset.slot]);
}
