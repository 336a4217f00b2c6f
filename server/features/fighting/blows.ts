import { here, isBusy, occupy, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { dealDamage, opponentOf, strike } from '../combat/index.ts';
import { wieldedBy } from '../equipment/index.ts';
import {
  addEffect,
  grant,
  isAffected,
  isAtLeast,
  isAwake,
  levelOf,
  maximaOf,
  ROUND,
  setPosition,
  sizeOf,
  skillOf,
  townCommand,
  vitalsOf,
} from '../sheet/index.ts';
import { against, GROUP, succeeds, TOLD } from './attempts.ts';
import { bashChance, dirtChance, tripChance } from './odds.ts';

const WITHOUT_DIRT = ['shallow-water', 'deep-water', 'air'];

function whyAlreadyDown(world: World, victim: Entity): Refusal | undefined {
  return isAtLeast(world, victim, 'fighting') ? undefined : refuse('{Victim} {are} already down.', { victim });
}

/** Lag adds up, so a gang could otherwise keep its victim from ever acting again. */
function stagger(world: World, victim: Entity): void {
  if (!isBusy(world, victim)) occupy(world, victim, ROUND);
}

export const kick = townCommand({
  syntax: 'kick',
  group: GROUP,
  role: 'player',
  help: 'Kick the one you are fighting. It hurts more as your level rises.',
  run: ({ world, actor }) =>
    against({ world, actor }, 'kick', (victim) => {
      occupy(world, actor, ROUND);
      const landed = succeeds(world, actor, 'kick', skillOf(world, actor, 'kick'));
      const amount = landed ? world.dice.between(1, Math.max(1, levelOf(world, actor))) : 0;
      dealDamage(world, { attacker: actor, victim, amount, kind: 'bash', noun: 'kick' });
    }),
});

export const bash = townCommand({
  syntax: 'bash <target:here?>',
  group: GROUP,
  role: 'player',
  help: 'Charge into a foe to knock them over. If you miss, it is you who falls. Size and strength help.',
  run: ({ world, actor, target }) =>
    against({ world, actor, target }, 'bash', (victim) => {
      const down = whyAlreadyDown(world, victim);
      if (down) return down;
      const chance = bashChance(world, actor, victim);
      const blow = { attacker: actor, victim, kind: 'bash', noun: 'bash' } as const;
      if (succeeds(world, actor, 'bash', chance)) {
        world.tell('{Actor} {barge} into {victim} and {bowl} {victim:them} over!', { actor, victim }, TOLD);
        occupy(world, actor, 2 * ROUND);
        stagger(world, victim);
        const most = 2 + 2 * sizeOf(world, actor) + Math.trunc(chance / 20);
        dealDamage(world, { ...blow, amount: world.dice.between(2, most) });
        return undefined;
      }
      occupy(world, actor, 3 * ROUND);
      dealDamage(world, { ...blow, amount: 0 });
      if (!world.entity(actor.id) || !isAwake(world, actor)) return undefined;
      world.tell('{Actor} {tumble} to the ground.', { actor }, TOLD);
      return setPosition(world, actor, 'resting');
    }),
});

export const trip = townCommand({
  syntax: 'trip <target:here?>',
  group: GROUP,
  role: 'player',
  help: "Hook a foe's feet from under them. It does not work on anything that flies.",
  run: ({ world, actor, target }) =>
    against({ world, actor, target }, 'trip', (victim) => {
      if (isAffected(world, victim, 'flying'))
        return refuse('{Victim} {are} flying, out of reach of a trip.', { victim });
      const down = whyAlreadyDown(world, victim);
      if (down) return down;
      const tripped = succeeds(world, actor, 'trip', tripChance(world, actor, victim));
      occupy(world, actor, tripped ? 2 * ROUND : (4 * ROUND) / 3);
      if (tripped) {
        world.tell('{Actor} {stick} out a foot and {send} {victim} sprawling!', { actor, victim }, TOLD);
        stagger(world, victim);
      }
      const amount = tripped ? world.dice.between(2, 2 + 2 * sizeOf(world, victim)) : 0;
      dealDamage(world, { attacker: actor, victim, amount, kind: 'bash', noun: 'trip' });
      return undefined;
    }),
});

export const dirt = townCommand({
  syntax: 'dirt <target:here?>',
  group: GROUP,
  role: 'player',
  help: "Kick dirt into a foe's eyes, to blind them for a moment. It works best on fields and sand.",
  run: ({ world, actor, target }) =>
    against({ world, actor, target }, 'dirt-kicking', (victim) => {
      if (isAffected(world, victim, 'blind')) return refuse('{Victim} cannot see as it is.', { victim });
      if (WITHOUT_DIRT.includes(here(world, actor).terrain ?? '')) return refuse('There is no dirt here to kick.');
      occupy(world, actor, 2 * ROUND);
      const blinded = succeeds(world, actor, 'dirt-kicking', dirtChance(world, actor, victim));
      if (blinded) {
        world.tell('{Victim} {get} a faceful of dust, and cannot see!', { victim }, TOLD);
        addEffect(world, victim, {
          name: 'dirt-kicking',
          level: levelOf(world, actor),
          hours: 0,
          modifiers: [{ stat: 'hitroll', amount: -4 }, grant('blind')],
          wearsOff: '{Actor} {blink} the last of the dust away.',
        });
      }
      const amount = blinded ? world.dice.between(2, 5) : 0;
      dealDamage(world, { attacker: actor, victim, amount, kind: 'none', noun: 'spray of dirt' });
      return undefined;
    }),
});

export const backstab = townCommand({
  syntax: 'backstab <target:here>',
  aliases: ['bs'],
  group: GROUP,
  role: 'player',
  help: 'Start a fight with a surprise blow that does much more damage. You need a weapon, and a dagger is best.',
  run: ({ world, actor, target }) =>
    against({ world, actor, target }, 'backstab', (victim) => {
      if (opponentOf(world, actor)) return refuse('{Actor} cannot creep up on anyone in the middle of a fight.');
      if (!wieldedBy(world, actor)) return refuse('{Actor} must wield a weapon to backstab.');
      if (vitalsOf(world, victim).hitPoints < Math.trunc(maximaOf(world, victim).hitPoints / 3)) {
        return refuse('{Victim} {are} hurt, and too wary to be crept up on.', { victim });
      }
      occupy(world, actor, 2 * ROUND);
      const skill = skillOf(world, actor, 'backstab');
      const chance = skill >= 2 && !isAwake(world, victim) ? Infinity : skill;
      if (succeeds(world, actor, 'backstab', chance)) strike(world, actor, victim, { backstab: true });
      else dealDamage(world, { attacker: actor, victim, amount: 0, kind: 'none', noun: 'backstab' });
      return undefined;
    }),
});
