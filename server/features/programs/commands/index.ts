import { CONTROL } from './control.ts';
import { FIGHTING } from './fighting.ts';
import { MOVEMENT } from './movement.ts';
import { OUTPUT } from './output.ts';
import { THINGS } from './things.ts';

export const MOB_COMMANDS = new Map(Object.entries({ ...OUTPUT, ...THINGS, ...MOVEMENT, ...FIGHTING, ...CONTROL }));

/** The command that a word stands for, in full or cut short. */
export function mobCommandName(word: string): string {
  if (word === '' || MOB_COMMANDS.has(word)) return word;
  return [...MOB_COMMANDS.keys()].find((name) => name.startsWith(word)) ?? word;
}
