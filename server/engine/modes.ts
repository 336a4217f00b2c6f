import { z, type ZodType } from 'zod';
import type { Prompt } from '../protocol/views.ts';
import type { Entity } from './entities.ts';
import type { Refusal } from './refusal.ts';
import { state } from './state.ts';
import type { World } from './world.ts';

/** What a mode makes of a line. With `run`, that line goes on to the commands; otherwise the mode has used it. */
export type ModeAnswer = Refusal | { readonly run: string } | undefined;

export interface ModeKind {
  readonly name: string;
  prompt(world: World, player: Entity, data: unknown): Prompt;
  input(world: World, player: Entity, data: unknown, line: string): ModeAnswer;
}

export interface Mode<Data> extends ModeKind {
  /** Puts the player in this mode, in place of any other, or changes its data. */
  open(world: World, player: Entity, data: Data): void;
}

const openMode = state('engine.mode', z.object({ name: z.string(), data: z.unknown() }));

/** A question, a menu or an editor, which gets a player's input first. List it in the feature's `modes`. */
export function mode<Data>(declaration: {
  readonly name: string;
  readonly schema: ZodType<Data>;
  readonly prompt: (world: World, player: Entity, data: Data) => Prompt;
  readonly input: (world: World, player: Entity, data: Data, line: string) => ModeAnswer;
}): Mode<Data> {
  const { name, schema, prompt, input } = declaration;
  return {
    name,
    open: (world, player, data) => world.set(openMode, player, { name, data }),
    prompt: (world, player, data) => prompt(world, player, schema.parse(data)),
    input: (world, player, data, line) => input(world, player, schema.parse(data), line),
  };
}

export function closeMode(world: World, player: Entity): void {
  world.set(openMode, player, undefined);
}

/** New code may lack a mode that was open. True if it did. */
export function closeUnknownMode(world: World, player: Entity): boolean {
  const isUnknown = world.get(openMode, player) !== undefined && !modeOf(world, player);
  if (isUnknown) closeMode(world, player);
  return isUnknown;
}

export function modeOf(world: World, player: Entity): { readonly kind: ModeKind; readonly data: unknown } | undefined {
  const open = world.get(openMode, player);
  const kind = open && world.rules.modes.get(open.name);
  return kind && { kind, data: open.data };
}
