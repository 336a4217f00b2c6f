import { z } from 'zod';
import type { Entity } from '../entities.ts';
import { keywordsOf, refOf, wordsIn } from '../identity.ts';
import { closeMode, mode } from '../modes.ts';
import { refuse } from '../refusal.ts';
import type { World } from '../world.ts';
import type { Ambiguity } from './binding.ts';
import { labelAmongOthers, parseNaming } from './naming.ts';

/** Takes a number or a telling word, and runs the line again with that thing. Anything else is a new command. */
export const whichOne = mode({
  name: 'which-one',
  schema: z.object({ before: z.string(), after: z.string(), choices: z.array(z.number()) }),
  prompt: () => ({ text: 'Which one? ' }),
  input(world, player, { before, after, choices }, line) {
    const things = choices.map((id) => world.entity(id));
    const isNumber = /^\d+$/.test(line);
    if (isNumber && (Number(line) < 1 || Number(line) > choices.length)) {
      return refuse('Type a number from 1 to {most}, or any other command.', { most: choices.length });
    }
    closeMode(world, player);
    const { words } = parseNaming(line.replace(/\s+one$/i, ''));
    const fitting = things.filter((thing, index) => {
      if (isNumber || !thing) return index === Number(line) - 1;
      // Whole words only, or "n" would pick a nail where the player means north.
      const known = [...keywordsOf(world, thing), ...wordsIn(labelAmongOthers(world, thing))];
      return words.length > 0 && words.every((word) => known.includes(word));
    });
    const [chosen] = fitting;
    if (chosen && fitting.length === 1) return { run: `${before}${refOf(chosen)}${after}` };
    if (!isNumber) return { run: line };
    world.reply(player, 'That one is gone.');
    return undefined;
  },
});

export function askWhichOne(world: World, player: Entity, line: string, { choices, name }: Ambiguity): void {
  whichOne.open(world, player, {
    before: line.slice(0, name.start),
    after: line.slice(name.end),
    choices: choices.map(({ id }) => id),
  });
  world.show(player, {
    kind: 'list',
    topic: 'question',
    title: 'Which one do you mean? Type its number.',
    items: choices.map((thing, index) => `${index + 1}. ${labelAmongOthers(world, thing)}`),
  });
}
