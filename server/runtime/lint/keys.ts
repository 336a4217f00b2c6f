import { areaIdOf, type AreaDef, type Atlas, type ObjectDef, type Ref } from '../../engine/index.ts';
import type { DefPath } from '../../formats/format.ts';
import { plain } from '../../protocol/text.ts';
import { lookUpFrom, nameIn, type Finding } from './finding.ts';

const PORTAL_KEY = 4;

interface Lock {
  readonly key: ObjectDef | undefined;
  readonly path: DefPath;
  readonly what: string;
}

/** A value of an object that names a room or another object. */
export function referenceIn({ values, valueNames }: ObjectDef, position: number): Ref {
  return valueNames?.[position] ?? String(values[position]);
}

function* locksOf(area: AreaDef, atlas: Atlas): Generator<Lock> {
  for (const [index, { id, exits }] of area.rooms.entries()) {
    for (const [at, { direction, door }] of exits.entries()) {
      if (door?.key === undefined) continue;
      const what = `the ${direction} door of room ${nameIn(area, atlas, id)}`;
      yield { key: atlas.objects.resolve(door.key), path: ['rooms', index, 'exits', at, 'door', 'key'], what };
    }
  }
  for (const [index, object] of area.objects.entries()) {
    const what = `object ${nameIn(area, atlas, object.id)}`;
    const portalKey = object.type === 'portal' ? referenceIn(object, PORTAL_KEY) : '0';
    if (object.lid?.key !== undefined) {
      yield { key: atlas.objects.resolve(object.lid.key), path: ['objects', index, 'lid', 'key'], what };
    } else if (portalKey !== '0') {
      yield { key: lookUpFrom(area, atlas.objects, portalKey), path: ['objects', index], what };
    }
  }
}

/** Each key is reported at its first lock. One that is not defined at all is the loader's to report. */
export function* lintKeys(atlas: Atlas, provided: ReadonlySet<ObjectDef>): Generator<Finding> {
  const reported = new Set<ObjectDef>();
  for (const area of atlas.areas.values()) {
    for (const { key, path, what } of locksOf(area, atlas)) {
      if (!key || provided.has(key) || reported.has(key) || !atlas.areas.has(areaIdOf(key.id))) continue;
      reported.add(key);
      const name = `${nameIn(area, atlas, key.id)} (${plain(key.name)})`;
      const message = `${what} needs the key ${name}, which nothing provides: no reset, trigger or program places it.`;
      yield { kind: 'keys', area, path, message };
    }
  }
}
