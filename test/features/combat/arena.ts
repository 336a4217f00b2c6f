import { here } from '../../../server/engine/index.ts';
import { scene } from '../../support/scene.ts';

const ARENA = `
name: Test
rooms:
  - { id: hall, name: The Hall, description: A hall., exits: { north: yard } }
  - { id: yard, name: The Yard, description: A yard., exits: { south: hall, north: chapel } }
  - { id: chapel, name: The Chapel, description: A chapel., flags: [safe], exits: { south: yard } }
objects:
  - { id: sword, name: a sword, type: weapon, wear: [wield], values: [0, 2, 6], valueNames: [sword, null, null, slash] }
  - { id: brand, name: a brand, type: weapon, level: 12, flags: [flaming], values: [0, 1, 4] }
  - { id: shield, name: a shield, wear: [shield] }
  - { id: cheese, name: a cheese }
  - { id: stock, name: a sample, flags: [inventory] }
creatures:
  - { id: rat, name: a rat, level: 1, hitPoints: 1d1+4, damage: 1d1, wealth: 40, flags: [sentinel, no-align] }
  - { id: dog, name: a dog, level: 2, hitPoints: 1d1+50, flags: [sentinel] }
  - { id: dummy, name: a dummy, level: 1, hitPoints: 1d1+900000, damage: 1d1, armour: [100, 100, 50, 100], flags: [sentinel] }
  - { id: fencer, name: a fencer, level: 20, hitPoints: 1d1+900000, armour: [900, 900, 900, 900], offence: [dodge, parry], flags: [sentinel] }
  - { id: ogre, name: an ogre, level: 32, hitPoints: 1d1+900, damage: 2d4+3, offence: [fast, area-attack], immune: [fire], resist: [weapon], flags: [sentinel, warrior] }
  - { id: cat, name: a cat }
  - { id: healer, name: a healer, level: 5, flags: [healer, sentinel] }
  - { id: grocer, name: a grocer, level: 5, flags: [sentinel] }
shops:
  - { keeper: grocer, buys: [], buyPercent: 100, sellPercent: 50, opens: 0, closes: 23 }
`;

/** Ada and Bo in the yard, with ways to put creatures and things beside them. */
export async function arena(options) {
  const s = await scene(ARENA, options);
  const [ada, bo] = s.cast('Ada', 'Bo').map((player) => player.goesTo('test:yard'));
  s.forget();
  const spawn = (label) => s.world.createMobile(s.world.atlas.mobiles.get(`test:${label}`), here(s.world, ada.entity));
  const make = (label, holder) => s.world.createObject(s.world.atlas.objects.get(`test:${label}`), holder);
  return { s, ada, bo, spawn, make };
}
