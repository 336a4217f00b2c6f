import type { Entity, Feature, World } from '../../engine/index.ts';
import { dying, fightBegun } from '../combat/index.ts';
import { hasOwnWill } from '../creatures/index.ts';
import { theftNoticed } from '../fighting/index.ts';
import { scoreRows } from '../player/index.ts';
import { creatureTurn, isAwake } from '../sheet/index.ts';
import { specialOf, type Behaviour } from './behaviour.ts';
import { adept, breatheAny, breathing, casting, CLERIC, JUDGE, MAGE, poisonBite, UNDEAD } from './casters.ts';
import { executioner, feudingWith, guard, OGRES, patrolman, TROLLS } from './law.ts';
import { accuse, pardon, pardonTimer, wantedAs } from './marks.ts';
import { mayor } from './mayor.ts';
import { nasty, thief } from './rogues.ts';
import { fido, janitor } from './tidiers.ts';

const BEHAVIOURS: ReadonlyMap<string, Behaviour> = new Map(
  Object.entries({
    'breath-any': breatheAny,
    'breath-acid': breathing('acid'),
    'breath-fire': breathing('fire'),
    'breath-frost': breathing('frost'),
    'breath-gas': breathing('gas'),
    'breath-lightning': breathing('lightning'),
    'cast-adept': adept,
    'cast-cleric': casting(CLERIC),
    'cast-judge': casting(JUDGE),
    'cast-mage': casting(MAGE),
    'cast-undead': casting(UNDEAD),
    executioner,
    fido,
    guard,
    janitor,
    mayor,
    poison: poisonBite,
    thief,
    nasty,
    'troll-member': feudingWith(OGRES),
    'ogre-member': feudingWith(TROLLS),
    patrolman,
  }),
);

const HELP = `Where players are allowed to fight each other, the law still has a view.

Attack another player and you are wanted as a killer. Get caught stealing from one and you are wanted as a thief. Guards then attack you on sight, and other players may do so without becoming wanted.

It is forgotten after a day of game time, which is 24 minutes, or when you die. "score" shows whether you are wanted.`;

function act(world: World, creature: Entity): true | undefined {
  const name = specialOf(world, creature);
  if (name === undefined || !world.entity(creature.id) || !hasOwnWill(world, creature)) return undefined;
  return name === 'mayor' || isAwake(world, creature) ? BEHAVIOURS.get(name)?.(world, creature) : undefined;
}

/** The built-in behaviours that an area gives its creatures by name. It comes before `creatures`, to act first. */
export const specials: Feature = {
  name: 'specials',
  timers: [pardonTimer],
  listeners: [
    creatureTurn.listen((world, { creature }) => act(world, creature)),
    fightBegun.listen((world, { attacker, victim }) => accuse(world, attacker, victim, 'killer')),
    theftNoticed.listen((world, caught) => accuse(world, caught.thief, caught.victim, 'thief')),
    dying.listen((world, { victim }) => pardon(world, victim)),
    scoreRows.listen((world, { player }) => {
      const crime = world.get(wantedAs, player);
      return crime && [{ label: 'Wanted', value: `as a ${crime}` }];
    }),
  ],
  helps: [{ keywords: ['wanted', 'law', 'killer'], text: HELP }],
  understands: { special: [...BEHAVIOURS.keys()] },
};
