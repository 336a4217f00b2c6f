import { mobileDefOf, type Entity, type World } from '../../engine/index.ts';
import { opponentOf } from '../combat/index.ts';
import { groupOf } from '../groups/index.ts';
import { hasFlag, isEvil, isGood, levelOf, raceOf } from '../sheet/index.ts';
import { hasOwnWill, isFairGame, isIdle, setUpon } from './temper.ts';

type Bond = (world: World, helper: Entity, fighter: Entity) => boolean;

const JOINS = '{Actor} {join} the fight against {victim}!';
const LEVELS_DARED = 6;

/** By the offence flag that makes a creature feel it. */
export const BONDS: Readonly<Record<string, Bond>> = {
  'assist-all': () => true,
  'assist-race': (world, helper, fighter) => raceOf(world, helper) === raceOf(world, fighter),
  'assist-alignment': (world, helper, fighter) =>
    isGood(world, helper) === isGood(world, fighter) && isEvil(world, helper) === isEvil(world, fighter),
  'assist-vnum': (_world, helper, fighter) => helper.def === fighter.def,
};

function isAlly(world: World, helper: Entity, fighter: Entity): boolean {
  const group = mobileDefOf(world, helper)?.group;
  if (group && group === mobileDefOf(world, fighter)?.group) return true;
  return Object.entries(BONDS).some(
    ([flag, binds]) => hasFlag(world, helper, 'offence', flag) && binds(world, helper, fighter),
  );
}

function chooseFoe(world: World, helper: Entity, fighter: Entity, foe: Entity): Entity | undefined {
  if (fighter.kind === 'player') {
    const dares = levelOf(world, foe) < levelOf(world, helper) + LEVELS_DARED;
    return dares && hasFlag(world, helper, 'offence', 'assist-players') && isFairGame(world, helper, foe)
      ? foe
      : undefined;
  }
  if (!hasOwnWill(world, fighter) || !isAlly(world, helper, fighter) || !world.dice.oneIn(2)) return undefined;
  const party = [...new Set([foe, ...groupOf(world, foe)])];
  return world.dice.pick(party.filter((member) => member.place === helper.place && isFairGame(world, helper, member)));
}

/** Gives each idle creature in the room its chance to take the fighter's side. */
export function callForHelp(world: World, fighter: Entity): void {
  const { place } = fighter;
  for (const helper of world.contents(place)) {
    if (helper.kind !== 'mobile' || helper.place !== place || !world.entity(helper.id)) continue;
    const foe = world.entity(fighter.id) && opponentOf(world, fighter);
    if (!foe) return;
    const victim = isIdle(world, helper) ? chooseFoe(world, helper, fighter, foe) : undefined;
    if (victim) setUpon(world, helper, victim, JOINS);
  }
}
