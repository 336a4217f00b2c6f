import { z } from 'zod';
import { counted } from '../../protocol/text.ts';
import type { Entity } from '../entities.ts';
import { keywordsOf, refOf, wordsIn } from '../identity.ts';
import { closeMode, mode } from '../modes.ts';
import { refuse } from '../refusal.ts';
import type { World } from '../world.ts';
import type { Ambiguity } from './binding.ts';
import { labelAmongOthers, parseNaming } from './naming.ts';

const MOST_CHOICES = 20;

// The words are kept, so that an answer is still understood when its thing has been destroyed.
const choice = z.object({ ref: z.string(), words: z.array(z.string()) });

/** Takes a number or a telling word, and runs the line again with that thing. Anything else is a new command. */
export const whichOne = mode({
  name: 'which-one',
  schema: z.object({ before: z.string(), after: z.string(), choices: z.array(choice) }),
  prompt: () => ({ text: 'Which one? ' }),
  input(world, player, { before, after, choices }, line) {
    const isNumber = /^\d+$/.test(line);
    const { words } = parseNaming(line.replace(/\s+one$/i, ''));
    // Whole words only, or "n" would pick a nail where the player means north.
    const fitting = choices.filter((each, index) =>
      isNumber ? index === Number(line) - 1 : words.length > 0 && words.every((word) => each.words.includes(word)),
    );
    const [chosen] = fitting;
    if (fitting.length > 1 || (isNumber && !chosen)) {
      return refuse('Type a number from 1 to {most}, or any other command.', { most: choices.length });
    }
    closeMode(world, player);
    return { run: chosen ? `${before}${chosen.ref}${after}` : line };
  },
});

export function askWhichOne(world: World, player: Entity, line: string, { choices, name }: Ambiguity): void {
  const offered = choices.slice(0, MOST_CHOICES).map((thing) => ({ thing, label: labelAmongOthers(world, thing) }));
  whichOne.open(world, player, {
    before: line.slice(0, name.start),
    after: line.slice(name.end),
    choices: offered.map(({ thing, label }) => ({
      ref: refOf(thing),
      words: [...new Set([...keywordsOf(world, thing), ...wordsIn(label)])],
    })),
  });
  const items = offered.map(({ label }, index) => `${index + 1}. ${label}`);
  const rest = choices.length - offered.length;
  if (rest > 0) items.push(`For the ${counted(rest, 'other')}, try again with more of the name.`);
  world.show(player, { kind: 'list', topic: 'question', title: 'Which one do you mean? Type its number.', items });
}
