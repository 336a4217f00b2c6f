import {
  defOf,
  encloses,
  Hook,
  inScope,
  keywordsOf,
  objectDefOf,
  refuse,
  wordFor,
  wordsIn,
  type Call,
  type DetailDef,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { plain, type Text } from '../../protocol/text.ts';
import { isShut, lidState } from '../doors/index.ts';
import { describedFor } from './describing.ts';
import { closeLook, portraying } from './hooks.ts';
import { listOfThings } from './stacks.ts';

/** A listener that shows its own view for `look THING` answers true. */
export const inspecting = new Hook<{ readonly viewer: Entity; readonly entity: Entity }, true>();

export const topic = 'look';

export function detailWords({ keywords }: DetailDef): string[] {
  return wordsIn(keywords.join(' '));
}

/** The detail that stands in for an object's description: old areas describe an object by a detail of its own name. */
export function portraitOf(world: World, entity: Entity): DetailDef | undefined {
  const def = objectDefOf(world, entity);
  if (!def?.details || def.description !== undefined) return undefined;
  const own = keywordsOf(world, entity);
  return def.details.find((detail) => detailWords(detail).some((word) => own.includes(word)));
}

export function showText({ world, actor }: Call, text: Text): void {
  world.show(actor, { kind: 'page', topic, text });
}

function describe(call: Call, thing: Entity): void {
  const { world, actor } = call;
  const def = defOf(world, thing);
  const text =
    world.ask(portraying, { viewer: actor, entity: thing }) ??
    describedFor(world, actor, def, def?.description ?? portraitOf(world, thing)?.text ?? '');
  if (plain(text).trim() !== '') showText(call, text);
  else world.reply(actor, '{Actor} {see} nothing special about {thing}.', { thing }, topic);
  world.emit(closeLook, { viewer: actor, entity: thing });
}

export function lookInside({ world, actor }: Call, container: Entity): Refusal | void {
  if (world.ask(encloses, { container })) return refuse('{Container} {are} closed.', { container });
  const items = listOfThings(world, inScope({ world, actor, scope: 'inside', container }));
  if (items.length === 0) return world.reply(actor, '{Container} {are} empty.', { container }, topic);
  const title = wordFor(world, actor, '{Container} {hold}:', { container });
  return world.show(actor, { kind: 'list', topic, title, items });
}

function tellLid({ world, actor }: Call, thing: Entity): void {
  const lid = lidState(world, thing);
  if (lid)
    world.reply(actor, isShut(lid) ? '{Thing:they} {are} closed.' : '{Thing:they} {are} open.', { thing }, topic);
}

export function lookAt(call: Call, thing: Entity): void {
  if (call.world.ask(inspecting, { viewer: call.actor, entity: thing })) return;
  describe(call, thing);
  tellLid(call, thing);
}

/** Like `lookAt`, and goes on to what an open container holds. */
export function examine(call: Call, thing: Entity): Refusal | void {
  const { world, actor } = call;
  if (world.ask(inspecting, { viewer: actor, entity: thing })) return undefined;
  describe(call, thing);
  const isOpenContainer = objectDefOf(world, thing)?.type === 'container' && !world.ask(encloses, { container: thing });
  return isOpenContainer ? lookInside(call, thing) : tellLid(call, thing);
}
