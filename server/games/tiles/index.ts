import { type AreaDef, type Feature } from '../../engine/index.ts';
import { roomView } from '../../features/looking/index.ts';
import { TILES_REALM } from './kinds.ts';
import { tilesTrait, tileTrait } from './traits.ts';

export function describeRoute(area: AreaDef): { route?: string[]; summary: string } | undefined {
  return area.realm === TILES_REALM ? { summary: 'The map was not searched.' } : undefined;
}

export const tiles: Feature = {
  name: 'tiles',
  traits: [tileTrait, tilesTrait],
  realms: [
    { name: TILES_REALM, showPlace: (world, viewer, room) => world.show(viewer, roomView(world, viewer, room)) },
  ],
};
