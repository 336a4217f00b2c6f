import { perEdition, type DefId, type Entity, type World } from '../../engine/index.ts';

/** A creature's turn, while it is awake. True if it acted, and so does nothing else. */
export type Behaviour = (world: World, creature: Entity) => true | undefined;

const namesIn = perEdition((atlas): ReadonlyMap<DefId, string> => {
  const names = new Map<DefId, string>();
  for (const { specials } of atlas.areas.values()) {
    for (const { mobile, behaviour } of specials) {
      const def = atlas.mobiles.resolve(mobile);
      if (def) names.set(def.id, behaviour);
    }
  }
  return names;
});

export function specialOf(world: World, entity: Entity): string | undefined {
  return entity.kind === 'mobile' ? namesIn(world.atlas).get(entity.def) : undefined;
}
