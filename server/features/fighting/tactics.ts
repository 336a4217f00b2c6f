import { here, isBusy, occupy, refOf, refuse, runCommand, type Entity, type World } from '../../engine/index.ts';
import { attackersOf, opponentOf, switchOpponent, startFight, whyNotAttack } from '../combat/index.ts';
import { wieldedBy } from '../equipment/index.ts';
import { groupOf } from '../groups/index.ts';
import {
  addEffect,
  adjustVitals,
  grant,
  hasEffect,
  hasObjectFlag,
  isAffected,
  levelOf,
  ROUND,
  takeOff,
  townCommand,
  trySkill,
  vitalsOf,
} from '../sheet/index.ts';
import { against, GROUP, succeeds, TOLD, whyUnready } from './attempts.ts';
import { berserkChance, disarmChance } from './odds.ts';

const RAGE_MANA = 50;

function knockAway(world: World, actor: Entity, victim: Entity, weapon: Entity): void {
  const slots = { actor, victim, weapon };
  if (hasObjectFlag(world, weapon, 'no-remove')) {
    return world.tell("{Actor} {strike} at {weapon}, but it is stuck fast in {victim's} grip.", slots, TOLD);
  }
  world.tell("{Actor} {knock} {weapon} out of {victim's} hand!", slots, TOLD);
  takeOff(world, victim, weapon);
  const staysWithOwner = ['no-drop', 'inventory'].some((flag) => hasObjectFlag(world, weapon, flag));
  if (staysWithOwner || weapon.privateTo !== undefined) return undefined;
  world.move(weapon, here(world, victim));
  if (victim.kind === 'mobile' && !isBusy(world, victim)) runCommand(world, victim, `get ${refOf(weapon)}`);
  return undefined;
}

export const disarm = townCommand({
  syntax: 'disarm',
  group: GROUP,
  role: 'player',
  help: 'Knock the weapon from the hand of the one you are fighting.',
  run: ({ world, actor }) =>
    against({ world, actor }, 'disarm', (victim) => {
      const weapon = wieldedBy(world, victim);
      if (!weapon) return refuse('{Victim} {have} no weapon in hand.', { victim });
      occupy(world, actor, 2 * ROUND);
      return succeeds(world, actor, 'disarm', disarmChance(world, actor, victim, weapon))
        ? knockAway(world, actor, victim, weapon)
        : world.tell('{Actor} {try} to disarm {victim}, but {fail}.', { actor, victim }, TOLD);
    }),
});

export const rescue = townCommand({
  syntax: 'rescue <friend:here>',
  group: GROUP,
  role: 'player',
  help: 'Step in front of someone in your group, so that their foe fights you instead.',
  run({ world, actor, friend }) {
    const unready = whyUnready(world, actor, 'rescue', 'fighting');
    if (unready) return unready;
    if (friend === actor) return refuse('{Actor} cannot rescue {actor}. Try "flee".');
    if (opponentOf(world, actor) === friend) return refuse('{Actor} {are} fighting {friend}!', { friend });
    const attackers = attackersOf(world, friend);
    const foe = attackers.find((attacker) => attacker === opponentOf(world, friend)) ?? attackers[0];
    if (!foe) return refuse('Nobody is attacking {friend:name}.', { friend });
    if (!groupOf(world, actor).includes(friend)) {
      return refuse('{Actor} can rescue only those in {actor:their} group. Type "help group".');
    }
    const forbidden = whyNotAttack(world, actor, foe);
    if (forbidden) return forbidden;
    occupy(world, actor, ROUND);
    if (!trySkill(world, actor, 'rescue')) return world.reply(actor, '{Actor} cannot get between them in time.');
    world.tell('{Actor} {leap} between {friend} and {foe}!', { actor, friend, foe }, TOLD);
    if (!opponentOf(world, actor)) startFight(world, actor, foe);
    switchOpponent(world, foe, actor);
    return undefined;
  },
});

function rage(world: World, actor: Entity): void {
  const level = levelOf(world, actor);
  const edge = Math.max(1, Math.trunc(level / 5));
  world.tell('{Actor} {let} out a roar and {fly} into a rage!', { actor }, TOLD);
  adjustVitals(world, actor, { hitPoints: 2 * level });
  addEffect(world, actor, {
    name: 'berserk',
    level,
    hours: Math.max(1, Math.trunc(level / 8) + (world.dice.pick([-1, 0, 0, 1]) ?? 0)),
    modifiers: [
      { stat: 'hitroll', amount: edge },
      { stat: 'damroll', amount: edge },
      { stat: 'armour', amount: 10 * edge },
      grant('berserk'),
    ],
    wearsOff: '{Actor} {take} a deep breath, and the rage passes.',
  });
}

export const berserk = townCommand({
  syntax: 'berserk',
  group: GROUP,
  role: 'player',
  help: `Fly into a rage, to hit harder but guard worse. It takes ${RAGE_MANA} mana and half of your movement.`,
  run({ world, actor }) {
    const unready = whyUnready(world, actor, 'berserk', 'fighting');
    if (unready) return unready;
    if (isAffected(world, actor, 'berserk') || hasEffect(world, actor, 'frenzy')) {
      return refuse('{Actor} {are} in a rage already.');
    }
    if (isAffected(world, actor, 'calm')) return refuse('{Actor} {feel} far too calm for that.');
    const { mana, movement } = vitalsOf(world, actor);
    if (mana < RAGE_MANA)
      return refuse('That takes {cost} mana, and {actor} {have} {mana}.', { cost: RAGE_MANA, mana });
    const raging = succeeds(world, actor, 'berserk', berserkChance(world, actor));
    occupy(world, actor, raging ? ROUND : 3 * ROUND);
    adjustVitals(world, actor, { mana: raging ? -RAGE_MANA : -RAGE_MANA / 2, movement: -Math.ceil(movement / 2) });
    return raging ? rage(world, actor) : world.reply(actor, '{Actor} {huff} and {puff}, but the rage will not come.');
  },
});
