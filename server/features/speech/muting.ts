import { z } from 'zod';
import { commanding, refuse, state, type Entity, type Refusal, type World } from '../../engine/index.ts';

/** `until` is by the wall clock, which rules cannot read. The host ends a mute when it is due. */
export const muted = state(
  'speech.muted',
  z.object({ by: z.string(), reason: z.string(), until: z.number().optional() }),
);

const MUTED = refuse(
  'You are muted just now, so you cannot do that. You can still play, and "report" reaches the staff.',
);

/** These take free text, but nobody else gets it, or they ask `whyMuted` in the forms where someone does. */
const OPEN_TO_THE_MUTED = new Set([
  'at',
  'board',
  'chat',
  'description',
  'mail',
  'newbie',
  'note',
  'order',
  'prompt',
  'staff',
]);

export function whyMuted(world: World, speaker: Entity): Refusal | undefined {
  return world.get(muted, speaker) && MUTED;
}

/** Any other command that takes speech is closed, so a new one, or a plugin's, leaves no gap. */
export const silenceTheMuted = commanding.listen((world, { actor, command: { freeText, verb } }) =>
  freeText === 'speech' && !OPEN_TO_THE_MUTED.has(verb) ? whyMuted(world, actor) : undefined,
);
