import { castSpell } from '../../../server/features/magic/index.ts';
import { updateProfile } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

const study = (extra = '') => `
name: Study
rooms:
  - { id: lawn, name: The Lawn, terrain: field, exits: { north: shed } }
  - { id: shed, name: The Shed, exits: { south: lawn } }
objects:
  - { id: sword, name: a sword, type: weapon, level: 1, values: [0, 2, 6, 0, 0] }
  - { id: helm, name: a helm, type: armor, values: [3, 3, 3, 0, 0] }
  - { id: cup, name: a cup, type: drink, values: [100, 0, 0, 0, 0] }
  - { id: stone, name: a stone, type: warp-stone, wear: [hold] }
  - { id: ring, name: a ring, flags: [no-drop] }
  - { id: potion, name: a potion, type: potion, values: [12, 0, 0, 0, 0], valueNames: [null, armor, fly, null, haste] }
  - { id: elixir, name: an elixir, type: potion, level: 45, values: [45, 0, 0, 0, 0], valueNames: [null, heal] }
  - { id: pill, name: a pill, type: pill, values: [16, 0, 0, 0, 0], valueNames: [null, bless] }
  - { id: scroll, name: a scroll, type: scroll, values: [9, 0, 0, 0, 0], valueNames: [null, identify] }
  - { id: charter, name: a charter, type: scroll, values: [90, 0, 0, 0, 0], valueNames: [null, summon] }
  - { id: wand, name: a wand, type: wand, wear: [hold], values: [9, 2, 2, 0, 0], valueNames: [null, null, null, cause-light] }
  - { id: staff, name: a staff, type: staff, wear: [hold], values: [9, 2, 2, 0, 0], valueNames: [null, null, null, cause-light] }
creatures:
  - { id: ogre, name: an ogre, level: 3, alignment: -900, hitPoints: 1d1+4999, damage: 1d1, flags: [sentinel] }
${extra}`;

/** Ada is a sturdy mage of level 40. */
export async function practice({ extra = '', ...options } = {}) {
  const s = await scene(study(extra), options);
  const [ada, bo] = s.cast('Ada', 'Bo');
  updateProfile(s.world, ada.entity, { class: 'mage', chosen: true, level: 40, hitPoints: 600, mana: 500 });
  return {
    s,
    world: s.world,
    ada,
    bo,
    give: (id, holder = ada.entity) => s.world.createObject(s.world.atlas.objects.resolve(id), holder),
    ogre: (room = 'lawn') =>
      s.world.createMobile(s.world.atlas.mobiles.resolve('ogre'), s.world.atlas.rooms.resolve(room)),
    cast: (spell, level, target) => castSpell(s.world, { caster: ada.entity, spell, level, target }),
    teach: (skills) => updateProfile(s.world, ada.entity, { skills }),
  };
}
