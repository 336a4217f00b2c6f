import {
  canSee,
  defOf,
  refuse,
  wordsIn,
  type AreaDef,
  type Call,
  type Entity,
  type Ref,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { applies, follow, slotsOf } from './effects.ts';
import type { Occasion } from './occasion.ts';
import { idIn } from './references.ts';
import type { EventName, Trigger } from './shapes.ts';
import { triggersTrait } from './traits.ts';

/** One list of triggers, with the occasion that it would run on. */
export interface Listening {
  readonly occasion: Occasion;
  readonly triggers: readonly Trigger[];
}

export interface Fitting {
  readonly occasion: Occasion;
  readonly trigger: Trigger;
}

type Narrowing = (trigger: Trigger, area: AreaDef) => boolean;

const DEEPEST = 12;
const depths = new WeakMap<World, number>();

function listening(call: Call, def: RoomDef | ReturnType<typeof defOf>, thing?: Entity): Listening[] {
  const triggers = def && call.actor.kind === 'player' ? triggersTrait.of(def) : undefined;
  const area = def && triggers && call.world.atlas.areaOf(def.id);
  return triggers && area ? [{ occasion: { world: call.world, actor: call.actor, area, thing }, triggers }] : [];
}

export function onThing(call: Call, thing: Entity): Listening[] {
  return listening(call, defOf(call.world, thing), thing);
}

export function onRoom(call: Call, room: RoomDef): Listening[] {
  return listening(call, room);
}

export function onArea({ world, actor }: Call, room: RoomDef): Listening[] {
  const area = actor.kind === 'player' ? world.atlas.areaOf(room.id) : undefined;
  const triggers = area && triggersTrait.of(area);
  return area && triggers ? [{ occasion: { world, actor, area }, triggers }] : [];
}

/** This runs for every step and every line, so a thing without triggers costs one look-up. */
export function onThingsIn(call: Call, holder: RoomDef | Entity): Listening[] {
  const found: Listening[] = [];
  for (const thing of call.world.contents(holder)) {
    if (thing.kind !== 'player' && defOf(call.world, thing)?.traits && canSee(call.world, call.actor, thing)) {
      found.push(...onThing(call, thing));
    }
  }
  return found;
}

export function around(call: Call, room: RoomDef): Listening[] {
  return [...onRoom(call, room), ...onThingsIn(call, room)];
}

export function withDetails(lists: readonly Listening[], details: Partial<Occasion>): Listening[] {
  return lists.map(({ occasion, triggers }) => ({ occasion: { ...occasion, ...details }, triggers }));
}

export function firstFitting(
  lists: readonly Listening[],
  event: EventName,
  narrowing?: Narrowing,
): Fitting | undefined {
  for (const { occasion, triggers } of lists) {
    const trigger = triggers.find(
      (each) => each.on === event && (narrowing?.(each, occasion.area) ?? true) && applies(occasion, each),
    );
    if (trigger) return { occasion, trigger };
  }
  return undefined;
}

export function refusalOf(fitting: Fitting | undefined): Refusal | undefined {
  return fitting?.trigger.refuse === undefined ? undefined : refuse(fitting.trigger.refuse, slotsOf(fitting.occasion));
}

/** Triggers that set each other off without end are a fault, which undoes the command that began it. */
export function fire(fitting: Fitting): Refusal | undefined {
  const { occasion, trigger } = fitting;
  const { world, area } = occasion;
  const depth = depths.get(world) ?? 0;
  if (depth >= DEEPEST)
    throw new Error(`The "${trigger.on}" triggers of ${area.source.file} set each other off without end.`);
  depths.set(world, depth + 1);
  try {
    follow(occasion, trigger);
  } finally {
    depths.set(world, depth);
  }
  return refusalOf(fitting);
}

/** Before an action: the refusal of the first trigger that fits, in any of the lists. */
export function whyNot(lists: readonly Listening[], event: EventName, narrowing?: Narrowing): Refusal | undefined {
  for (const list of lists) {
    const canRefuse = list.triggers.some((trigger) => trigger.on === event && trigger.refuse !== undefined);
    const refusal = canRefuse ? refusalOf(firstFitting([list], event, narrowing)) : undefined;
    if (refusal) return refusal;
  }
  return undefined;
}

/** After an action: runs the first that fits in each list, until one takes the actor elsewhere. */
export function fireEach(lists: readonly Listening[], event: EventName, narrowing?: Narrowing): void {
  const place = lists[0]?.occasion.actor.place;
  for (const list of lists) {
    const { world, actor, thing } = list.occasion;
    if (actor.place !== place) return;
    if (thing && !world.entity(thing.id)) continue;
    const fitting = firstFitting(
      [list],
      event,
      (trigger, area) => trigger.refuse === undefined && (narrowing?.(trigger, area) ?? true),
    );
    if (fitting) fire(fitting);
  }
}

export function isAmong(entity: Entity, refs: readonly Ref[] | undefined, area: AreaDef): boolean {
  return refs?.some((ref) => idIn(area, ref) === entity.def) ?? false;
}

/** Whole words, in any case and whatever the punctuation. With no phrases, anything will do. */
export function mentions(typed: string, phrases: readonly string[] | undefined): boolean {
  const padded = ` ${wordsIn(typed).join(' ')} `;
  return phrases?.some((phrase) => padded.includes(` ${wordsIn(phrase).join(' ')} `)) ?? true;
}
