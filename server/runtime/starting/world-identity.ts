import { z } from 'zod';
import type { AreaDef, RoomDef } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';

const LANDMARKS = 64;

/** What a data folder remembers of its world: where it was read from, and some of its rooms. */
export const WORLD_IDENTITY = {
  key: 'world',
  schema: z.object({ paths: z.array(z.string()), landmarks: z.array(z.object({ id: z.string(), name: z.string() })) }),
};
export type WorldIdentity = z.infer<typeof WORLD_IDENTITY.schema>;

export function identify(paths: readonly string[], areas: readonly AreaDef[]): WorldIdentity {
  const rooms = areas.flatMap((area) => area.rooms);
  const stride = Math.ceil(rooms.length / LANDMARKS);
  const landmarks = rooms.filter((_, index) => index % stride === 0).map(({ id, name }) => ({ id, name: plain(name) }));
  return { paths: paths.toSorted(), landmarks };
}

/** Files at the same paths are the same world however much they were edited, and so are the same rooms elsewhere. */
export function isSameWorld(known: WorldIdentity, paths: readonly string[], areas: readonly AreaDef[]): boolean {
  if (known.paths.length === paths.length && paths.every((path) => known.paths.includes(path))) return true;
  const names = new Map(known.landmarks.map(({ id, name }) => [id, name]));
  const isLandmark = ({ id, name }: RoomDef): boolean => names.has(id) && names.get(id) === plain(name);
  return areas.flatMap((area) => area.rooms.filter(isLandmark)).length * 2 >= names.size;
}

export function describeWorld({ paths }: WorldIdentity): string {
  return paths.join(', ') || 'the bundled world';
}
