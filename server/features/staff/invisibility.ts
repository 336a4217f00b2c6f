import { z } from 'zod';
import {
  command,
  concealing,
  hasRole,
  roleOf,
  state,
  type Entity,
  type Listener,
  type World,
} from '../../engine/index.ts';
import { unnoticed } from '../movement/index.ts';
import { forBuilders } from './lookup.ts';

const unseen = state('staff.invisible', z.literal(true));

function isUnseenBy(world: World, viewer: Entity, entity: Entity): boolean {
  return world.get(unseen, entity) === true && !hasRole(world, viewer, roleOf(world, entity));
}

export const invis = command({
  ...forBuilders,
  syntax: 'invis',
  aliases: ['wizinvis'],
  help: 'Become invisible to everyone below your role, or visible again. They will not find you in "who", or see you come and go.',
  run({ world, actor }) {
    const wasUnseen = world.get(unseen, actor);
    world.set(unseen, actor, wasUnseen ? undefined : true);
    world.reply(
      actor,
      wasUnseen
        ? 'Everyone can see {actor:them} again.'
        : 'Nobody below {actor:their} role can see {actor:them} now. Type "invis" again to be seen.',
    );
  },
});

export const invisibility: readonly Listener[] = [
  concealing.listen(
    (world, { entity }) => world.get(unseen, entity) && ((viewer) => isUnseenBy(world, viewer, entity)),
  ),
  unnoticed.listen((world, { viewer, actor }) => isUnseenBy(world, viewer, actor) || undefined),
];
