import { form, refuse, type Call, type Entity, type Refusal } from '../../engine/index.ts';
import { opponentOf, stopFighting } from '../combat/index.ts';
import { setLevel, TOP_LEVEL } from '../growth/index.ts';
import {
  addEffect,
  adjustVitals,
  effectsOf,
  grant,
  hasFlag,
  isAtLeast,
  isInTown,
  levelOf,
  maximaOf,
  removeEffect,
  setPosition,
  townCommand,
  vitalsOf,
} from '../sheet/index.ts';
import { forBuilders, namesPlayer } from './lookup.ts';

const HOURS_OF_PEACE = 5;
const AILMENTS = ['poison', 'plague', 'blind', 'sleep', 'curse'];
const IN_A_GAME = '{Target} {are} inside one of the games. Try again when {target:they} {are} back.';

function heal({ world, actor }: Call, target: Entity): Refusal | void {
  if (!isInTown(world, target)) return refuse(IN_A_GAME, { target });
  for (const { name, modifiers } of effectsOf(world, target)) {
    const isAilment = modifiers.some(
      ({ grants }) => grants?.set === 'affects' && grants.flags.some((flag) => AILMENTS.includes(flag)),
    );
    if (isAilment) removeEffect(world, target, name);
  }
  const most = maximaOf(world, target);
  adjustVitals(world, target, { ...most, hitPoints: most.hitPoints - vitalsOf(world, target).hitPoints });
  if (!isAtLeast(world, target, 'sleeping')) setPosition(world, target, 'standing');
  return world.tell('{Actor} {restore} {target} to full health.', { actor, target }, { to: new Set([actor, target]) });
}

export const restore = townCommand({
  ...forBuilders,
  syntax: 'restore',
  help: 'Fill the hit points, mana and movement of a player, a creature here, or yourself. It also lifts poison, plague, blindness, sleep and curses.',
  run: (call) => heal(call, call.actor),
  also: [
    form('restore <player:player>', (call) => heal(call, call.player), namesPlayer),
    form('restore <creature:here>', (call) => heal(call, call.creature)),
  ],
});

export const advance = townCommand({
  ...forBuilders,
  role: 'admin',
  syntax: 'advance <player:player> [to] <level:number>',
  spelledOut: true,
  help: "Set a player's level. Lowering it builds the character again from level 1, so what they trained is lost.",
  run({ world, actor, player: target, level }) {
    if (level < 1 || level > TOP_LEVEL) return refuse('Levels go from 1 to {top}.', { top: TOP_LEVEL });
    if (!isInTown(world, target)) return refuse(IN_A_GAME, { target });
    if (level === levelOf(world, target)) return refuse('{Target} {are} at level {level} already.', { target, level });
    world.tell(
      "{Actor} {set} {target's} level to {level}.",
      { actor, target, level },
      { to: new Set([actor, target]) },
    );
    return setLevel(world, target, level);
  },
});

export const peace = townCommand({
  ...forBuilders,
  syntax: 'peace',
  help: 'Stop every fight in this room, and calm its aggressive creatures for a few hours of game time.',
  run({ world, actor }) {
    for (const character of world.contents(actor.place).filter(({ kind }) => kind !== 'object')) {
      if (opponentOf(world, character)) stopFighting(world, character);
      if (character.kind === 'mobile' && hasFlag(world, character, 'flags', 'aggressive')) {
        addEffect(world, character, {
          name: 'peace',
          level: TOP_LEVEL,
          hours: HOURS_OF_PEACE,
          modifiers: [grant('calm')],
        });
      }
    }
    world.tell('{Actor} {call} for peace, and all is calm.', { actor });
  },
});
