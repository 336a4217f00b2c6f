import {
  commanding,
  playerConnected,
  playerDisconnected,
  refuse,
  removing,
  travelled,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { settling } from '../body/index.ts';
import { taking } from '../items/index.ts';
import { inspecting } from '../looking/index.ts';
import { moving } from '../movement/index.ts';
import { ticked } from '../sheet/index.ts';
import { recalling } from '../terrain/index.ts';
import { WEAPON_FLAGS } from './brands.ts';
import { commands } from './commands.ts';
import { CORPSES, isCorpse, removeCorpses, showCorpse, whyNotLoot } from './corpses.ts';
import { attackersOf, isDown, roundDue, roundTimer, stopFighting } from './fighters.ts';
import { settleWounds } from './harm.ts';
import { fightBegun } from './hooks.ts';
import { opponent, opponentOf } from './opponent.ts';
import { loseExperience, startPlayClock, stopPlayClock } from './rewards.ts';
import { absenceTimer, fightRound, RETURN_TIME } from './rounds.ts';
import { pvpSetting, UNFIGHTABLE } from './safety.ts';
import { announceFight } from './wording.ts';

export { strike } from './blows.ts';
export { isCorpse } from './corpses.ts';
export { attackersOf, startFight, stopFighting, switchOpponent } from './fighters.ts';
export { tryToFlee } from './fleeing.ts';
export { dealDamage } from './harm.ts';
export { attacking, dying, fightBegun, roundFought, surrendered } from './hooks.ts';
export { opponentOf } from './opponent.ts';
export { attack } from './rounds.ts';
export { whyNotAttack } from './safety.ts';
export { weaponSkillOf } from './weapons.ts';

const RECALL_COST = 25;

const FIGHTING = `Type "consider NAME" to judge a creature, and "kill NAME" to fight it. A round comes every 3 seconds.
You cannot walk away from a fight. Type "flee", or set "wimpy" to flee when you are hurt.
Winning brings experience. Type "loot" to take what the creature carried.
See also "help death" and "help groups".`;

const DEATH = `At 0 hit points you fall, and at -11 you die. Death is not the end.
You wake somewhere safe with 1 hit point, and lose some experience but never a level. You keep your coins.
Your things stay with your corpse for at least 25 minutes, where only you and your group can take them.
Go back and type "loot". After that time they lie on the ground, for anyone to find.`;

function whyBusyFighting(world: World, actor: Entity): Refusal | undefined {
  return opponentOf(world, actor) && refuse('{Actor} {are} in the middle of a fight! Type "flee" to get away.');
}

function whyPinned(world: World, actor: Entity): Refusal | undefined {
  if (!isDown(world, actor) || attackersOf(world, actor).length === 0) return undefined;
  return refuse('{Actor} {are} too badly hurt to get away. Wait for help, or type "surrender".');
}

export const combat: Feature = {
  name: 'combat',
  commands,
  timers: [roundTimer, absenceTimer],
  settings: [pvpSetting],
  prototypes: CORPSES,
  helps: [
    { keywords: ['combat', 'fighting'], text: FIGHTING },
    { keywords: ['death', 'corpses'], text: DEATH },
  ],
  understands: {
    'weapon flag': WEAPON_FLAGS,
    'object type': CORPSES.map(({ type }) => type),
    'object flag': ['inventory', 'rot-death'],
    'room flag': ['safe'],
    'creature flag': ['pet', 'wimpy', 'no-align', 'warrior', 'thief', 'cleric', 'mage', ...UNFIGHTABLE],
    affect: ['sanctuary', 'protect-evil', 'protect-good', 'haste', 'slow'],
    offence: ['area-attack', 'fast', 'dodge', 'parry'],
  },
  listeners: [
    fightBegun.listen(announceFight),
    roundDue.listen((world, { character }) => fightRound(world, character)),
    ticked.listen((world, { character }) => {
      if (character.kind === 'player') settleWounds(world, character);
      return undefined;
    }),
    moving.listen(
      (world, { actor, how }) =>
        whyBusyFighting(world, actor) ?? (how === 'home' ? whyPinned(world, actor) : undefined),
    ),
    inspecting.listen((world, { viewer, entity }) =>
      isCorpse(world, entity) ? showCorpse(world, viewer, entity) : undefined,
    ),
    settling.listen((world, { actor, position }) =>
      position === 'standing' ? undefined : whyBusyFighting(world, actor),
    ),
    // "sit" may be a game table's, where nobody can be attacked.
    commanding.listen((world, { actor, command: { verb } }) =>
      verb === 'quit' || verb === 'sit' ? whyBusyFighting(world, actor) : undefined,
    ),
    recalling.listen((world, { actor }) => {
      if (!opponentOf(world, actor)) return undefined;
      stopFighting(world, actor);
      if (actor.kind === 'player') loseExperience(world, actor, RECALL_COST);
      return undefined;
    }),
    taking.listen((world, { actor, container }) => container && whyNotLoot(world, actor, container)),
    travelled.listen((world, { actor, from }) => {
      if (from !== actor.place && world.get(opponent, actor) !== undefined) stopFighting(world, actor, from);
    }),
    removeCorpses,
    removing.listen((world, { entity }) => {
      if (world.get(opponent, entity) !== undefined) stopFighting(world, entity);
    }),
    playerConnected.listen((world, { player }) => startPlayClock(world, player)),
    playerDisconnected.listen((world, { player, how }) => {
      stopPlayClock(world, player);
      if (how === 'restart' && opponentOf(world, player)) world.after(RETURN_TIME, absenceTimer, player);
      else stopFighting(world, player);
    }),
  ],
};
