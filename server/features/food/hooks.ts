import { Hook, type Entity } from '../../engine/index.ts';

/** Asked once everyone has been told that a pill is eaten, and before it is destroyed. Answer true if it took effect. */
export const swallowing = new Hook<{ readonly actor: Entity; readonly item: Entity }, true>();
