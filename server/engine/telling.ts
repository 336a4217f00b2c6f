import { mention, plain, type Text } from '../protocol/text.ts';
import type { Entity } from './entities.ts';
import { told, unheardBy } from './events.ts';
import { canSee, nameOf, pronounsOf, refOf, seenBy } from './identity.ts';
import type { Slots } from './refusal.ts';
import { phrase, type Filling, type Participant } from './sentence.ts';
import type { World } from './world.ts';

/** A player who has shortened a topic misses what is `routine`. One who has silenced it still gets what is `vital`. */
export type Weight = 'routine' | 'vital';

export interface Telling {
  /** By default, the players in the room of the first entity among the slots. */
  readonly to?: Entity | Iterable<Entity>;
  readonly except?: readonly Entity[];
  readonly topic?: string;
  /** A reply, and a speaker's own words, are vital unless this says otherwise. */
  readonly weight?: Weight;
  /** Whose words or gesture it is: one of the slots. Those who ignore them are left out. */
  readonly from?: Entity;
  /** With `from`, marks it as speech: `say`, `tell`, `group` or a channel's name. */
  readonly channel?: string;
}

export function isEntity(value: Slots[string] | Iterable<Entity>): value is Entity {
  return typeof value === 'object' && 'place' in value;
}

function participant(world: World, viewer: Entity, entity: Entity): Participant {
  const { id } = entity;
  const isViewer = entity === viewer;
  const isObject = entity.kind === 'object';
  if (!canSee(world, viewer, entity)) {
    return { id, isViewer, name: isObject ? 'something' : 'someone', pronouns: isObject ? 'it' : 'they' };
  }
  const name = mention(nameOf(world, entity), isObject ? 'object' : 'character', refOf(entity));
  return { id, isViewer, name, pronouns: pronounsOf(world, entity) };
}

/** The sentence as that viewer reads it. */
export function wordFor(world: World, viewer: Entity, template: Text, slots: Slots): Text {
  const fillings = new Map<string, Filling>();
  for (const [name, value] of Object.entries(slots)) {
    if (isEntity(value)) fillings.set(name, participant(world, viewer, value));
    else fillings.set(name, typeof value === 'number' ? String(value) : value);
  }
  return phrase(template, fillings, world.realmOf(viewer).voice ?? 'second-person');
}

function audienceOf(world: World, to: Telling['to'], first: Entity | undefined): Iterable<Entity> {
  if (to) return isEntity(to) ? [to] : to;
  if (!first) throw new Error('A sentence about nobody needs an audience.');
  const room = world.roomOf(first);
  return room ? world.contents(room) : [];
}

/** Words the sentence once for each distinct way of seeing its participants. */
export function tell(world: World, template: Text, slots: Slots, telling: Telling): void {
  const { to, except, topic = 'action', from, channel } = telling;
  const participants = Object.values(slots).filter((value) => isEntity(value));
  const sights = participants.map((entity) => ({ entity, isSeenBy: seenBy(world, entity) }));
  const groups: { readonly way: number; readonly viewers: [Entity, ...Entity[]] }[] = [];
  let audience = [...audienceOf(world, to, participants[0])];
  if (except) audience = audience.filter((viewer) => !except.includes(viewer));
  const deaf = from && world.ask(unheardBy, { speaker: from });
  if (deaf) audience = audience.filter(({ id }) => !deaf.has(id));
  for (const viewer of audience) {
    if (viewer.kind !== 'player') continue;
    let way = 0;
    for (const { entity, isSeenBy } of sights) way = way * 3 + (entity === viewer ? 2 : Number(isSeenBy(viewer)));
    const group = groups.find((each) => each.way === way);
    if (group) group.viewers.push(viewer);
    else groups.push({ way, viewers: [viewer] });
  }
  for (const { viewers } of groups) {
    const text = wordFor(world, viewers[0], template, slots);
    const chat = from && channel && { channel, talker: plain(participant(world, viewers[0], from).name) };
    const weight = telling.weight ?? (viewers[0] === from || (to && to === slots.actor) ? 'vital' : undefined);
    world.show(viewers, chat ? { kind: 'sentence', topic, text, chat } : { kind: 'sentence', topic, text }, weight);
  }
  world.emit(told, { template, slots, audience });
}
