import type { Feature } from '../../engine/index.ts';
import { swallowing } from '../food/index.ts';
import { registerLearnable } from '../growth/index.ts';
import { closeLook } from '../looking/index.ts';
import { cast } from './cast.ts';
import { itemCommands, swallow } from './items.ts';
import { charmTimer, markTimer } from './kinds/effects.ts';
import { showAuras } from './kinds/knowing.ts';
import { CONJURED } from './kinds/making.ts';
import { BUILT_IN_SPELLS, spells } from './table/index.ts';

export { casting, castSpell } from './cast-spell.ts';
export { spells } from './table/index.ts';

const HELP = `Spells are learnt like skills: practise them with a teacher once your level is high enough. Mages and \
clerics learn the most. Type "cast" to list the ones you know.

Type "cast", the spell, and whom it is for, as in "cast cure light bo". The start of each word is enough. With no \
name, a helpful spell goes to you and a harmful one to your foe. A spell costs mana, which comes back as you rest. \
One that fizzles costs half.

Anyone can use magic things. "quaff" a potion, "eat" a pill or "recite" a scroll. "hold" a wand and "zap" someone, \
or hold a staff and "brandish" it. Scrolls, wands and staves work more often once you have practised them.`;

export const magic: Feature = {
  name: 'magic',
  commands: [cast, ...itemCommands],
  traits: [spells.trait],
  timers: [charmTimer, markTimer],
  prototypes: CONJURED,
  helps: [{ keywords: ['magic', 'mana', 'potions', 'scrolls', 'wands', 'staves'], text: HELP }],
  understands: {
    spell: Object.keys(BUILT_IN_SPELLS),
    'object type': ['potion', 'pill', 'scroll', 'wand', 'staff', 'warp-stone'],
    'object flag': ['bless', 'no-uncurse', 'non-metal', 'burn-proof', 'no-locate'],
    'creature flag': ['undead'],
    'room flag': ['law', 'no-magic', 'no-summon', 'no-astral'],
    affect: ['detect-evil', 'detect-good'],
  },
  listeners: [
    registerLearnable.listen((world) =>
      [...spells.all(world)].flatMap(([name, { levels }]) => (levels ? [{ name, levels }] : [])),
    ),
    swallowing.listen((world, { actor, item }) => swallow(world, actor, item)),
    closeLook.listen((world, { viewer, entity }) => showAuras(world, viewer, entity)),
  ],
};
