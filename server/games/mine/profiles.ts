import { z } from 'zod';
import { nameOf, state, type Call } from '../../engine/index.ts';
import { TOOLS } from '../../protocol/mine-views.ts';
import { plain } from '../../protocol/text.ts';

export const LONGEST_NAME = 20;
export const NAME_RULE = `A name has 1 to ${LONGEST_NAME} letters or digits, with no spaces.`;

const minerSchema = z.object({
  /** Of the mine in which it was saved. */
  seed: z.number(),
  miner: z.object({
    at: z.tuple([z.number(), z.number()]).readonly(),
    facing: z.enum(['left', 'right']),
    hook: z.enum(['left', 'right', 'up']).optional(),
    tool: z.enum(TOOLS),
    level: z.number(),
    charge: z.object({ pickaxe: z.number(), drill: z.number(), tnt: z.number() }),
  }),
});

const profileSchema = z.object({
  name: z.string(),
  journal: z
    .array(z.object({ collection: z.string(), counts: z.record(z.string(), z.number()), earned: z.boolean() }))
    .readonly(),
  /** By the kind of sum. */
  sums: z.record(z.string(), z.object({ solved: z.number(), firstTry: z.number() })),
});
export type Profile = z.infer<typeof profileSchema>;

// The profile in play is kept as two rows, apart from the rest, so that a step writes only the miner.
export const savedMiner = state('mine.miner', minerSchema);
export const savedProfile = state('mine.profile', profileSchema);
export const shelf = state('mine.shelf', z.array(z.object({ profile: profileSchema, miner: minerSchema.optional() })));

export function blankProfile(name: string): Profile {
  return { name, journal: [], sums: {} };
}

/** A player's first is in their own name. */
export function profileOf({ world, actor }: Call): Profile {
  return world.get(savedProfile, actor) ?? blankProfile(plain(nameOf(world, actor)));
}

export function profileNames(call: Call): string[] {
  const shelved = call.world.get(shelf, call.actor) ?? [];
  return [profileOf(call), ...shelved.map(({ profile }) => profile)].map(({ name }) => name);
}
