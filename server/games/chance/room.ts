import { canSee, defOf, objectDefOf, type Call, type Entity, type World } from '../../engine/index.ts';
import { coinsOf } from '../../features/purse/index.ts';
import type { TabletopView } from '../../protocol/tabletop-view.ts';
import { counted } from '../../protocol/text.ts';
import { gameTrait } from '../table/index.ts';

export const TOPIC = 'game';

export function isForGame(world: World, entity: Entity, game: string): boolean {
  const def = objectDefOf(world, entity);
  return def !== undefined && gameTrait.of(def) === game;
}

export function showDescription(world: World, viewer: Entity, thing: Entity): void {
  const text = defOf(world, thing)?.description;
  if (text) world.show(viewer, { kind: 'page', topic: TOPIC, text });
}

/** Brings the panel up to date for everyone in the room but the actor. */
export function refreshOnlookers({ world, actor }: Call, thing: Entity, view: TabletopView): void {
  const onlookers = world
    .contents(actor.place)
    .filter((viewer) => viewer.kind === 'player' && viewer !== actor && canSee(world, viewer, thing));
  world.show(onlookers, { ...view, aside: true });
}

/** Tells the actor how a play came out, and what is left in their purse. */
export function tellResult({ world, actor }: Call, template: string, slots: Readonly<Record<string, string>>): void {
  const held = counted(coinsOf(world, actor), 'coin');
  world.reply(actor, `${template} {Actor} now {have} {held}.`, { ...slots, held }, TOPIC);
}
