// Imports no other feature, so that those which the shops are built on can ask too.
import { perEdition, type Entity, type ShopDef, type World } from '../../engine/index.ts';

const shopsByKeeper = perEdition((atlas) => {
  const all = [...atlas.areas.values()].flatMap(({ shops }) => shops);
  return new Map(all.map((shop) => [atlas.mobiles.resolve(shop.keeper)?.id, shop]));
});

export function shopDefOf({ atlas }: World, creature: Entity): ShopDef | undefined {
  return creature.kind === 'mobile' ? shopsByKeeper(atlas).get(creature.def) : undefined;
}

export function isShopkeeper(world: World, creature: Entity): boolean {
  return shopDefOf(world, creature) !== undefined;
}
