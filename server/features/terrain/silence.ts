import { hasRole, refuse, type Command, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { hasRoomFlag } from './room-flags.ts';

const FAR_SPEECH = ['tell', 'reply', 'chat'];

/** `newbie` and `emote` always work, so that nobody is left with no way to ask for help. */
export function whyHushed(world: World, actor: Entity, { verb }: Command): Refusal | undefined {
  const isFar = FAR_SPEECH.includes(verb);
  const room = (isFar || verb === 'say') && actor.kind === 'player' ? world.roomOf(actor) : undefined;
  if (!room?.flags || hasRole(world, actor, 'builder')) return undefined;
  if (hasRoomFlag(room, 'silent')) return refuse('No voice can be heard in this place. Try "emote".');
  return isFar && hasRoomFlag(room, 'soundproof') ? refuse('No voice carries beyond this room.') : undefined;
}
