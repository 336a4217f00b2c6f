import { z } from 'zod';
import { state, type Entity, type ModifierDef, type World } from '../../engine/index.ts';
import { modifierSchema } from './gear.ts';
import { keepTicking } from './ticks.ts';

export interface TimedEffect {
  /** A character has one effect of a name at most. */
  readonly name: string;
  readonly level: number;
  /** It ends at the tick after this reaches 0. A negative number never ends. */
  readonly hours: number;
  readonly modifiers: readonly ModifierDef[];
  /** A sentence template for its bearer, with the slot `actor`. */
  readonly wearsOff?: string;
}

const effects = state<readonly TimedEffect[]>(
  'sheet.effects',
  z.array(
    z.object({
      name: z.string(),
      level: z.number(),
      hours: z.number(),
      modifiers: z.array(modifierSchema),
      wearsOff: z.string().optional(),
    }),
  ),
);

const NONE: readonly TimedEffect[] = [];

/** A modifier that gives an affect, such as `sanctuary`. */
export function grant(flag: string): ModifierDef {
  return { stat: 'none', amount: 0, grants: { set: 'affects', flags: [flag] } };
}

export function effectsOf(world: World, character: Entity): readonly TimedEffect[] {
  return world.get(effects, character) ?? NONE;
}

export function hasEffect(world: World, character: Entity, name: string): boolean {
  return effectsOf(world, character).some((effect) => effect.name === name);
}

function store(world: World, character: Entity, all: readonly TimedEffect[]): void {
  world.set(effects, character, all.length > 0 ? all : undefined);
}

/** It takes the place of an effect of the same name. */
export function addEffect(world: World, character: Entity, effect: TimedEffect): void {
  store(world, character, [...effectsOf(world, character).filter(({ name }) => name !== effect.name), effect]);
  keepTicking(world, character);
}

/** Without a word. */
export function removeEffect(world: World, character: Entity, name: string): void {
  if (hasEffect(world, character, name))
    store(
      world,
      character,
      effectsOf(world, character).filter((effect) => effect.name !== name),
    );
}

/** An hour passes. True while some effect is still to end. */
export function ageEffects(world: World, character: Entity): true | undefined {
  const before = effectsOf(world, character);
  if (before.every(({ hours }) => hours < 0)) return undefined;
  const lasting = before.filter(({ hours }) => hours !== 0);
  store(
    world,
    character,
    lasting.map((effect) => (effect.hours > 0 ? { ...effect, hours: effect.hours - 1 } : effect)),
  );
  for (const { hours, wearsOff } of before)
    if (hours === 0 && wearsOff !== undefined) world.reply(character, wearsOff, {}, 'effect');
  return lasting.some(({ hours }) => hours > 0) || undefined;
}
