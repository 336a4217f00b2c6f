import { setImmediate } from 'node:timers/promises';
import {
  canSee,
  command,
  form,
  isStash,
  nameOf,
  type Call,
  type Command,
  type Entity,
  type World,
} from '../../engine/index.ts';
import type { PartKind } from '../../protocol/building.ts';
import { capitalise, plain } from '../../protocol/text.ts';
import type { Courier } from './courier.ts';
import { areaHere, forBuilding, KINDS, partsOf, THING_KINDS, WORDS, type Found, type Part } from './parts.ts';
import { say, TOPIC } from './reports.ts';

const MOST_LISTED = 30;
/** A world can have a million rooms, and everyone else plays on during a search. */
const BREATHE_EVERY = 5000;

function hasAll(words: readonly string[], text: string): boolean {
  const lower = text.toLowerCase();
  return words.every((word) => lower.includes(word));
}

function wordsFor(part: Part): string {
  return `${part.id} ${plain(part.name)} ${'keywords' in part ? part.keywords.join(' ') : ''}`;
}

/** Those of the builder's own area come first. */
async function* matching(call: Call, kinds: readonly PartKind[], typed: string): AsyncGenerator<Found> {
  const { atlas, rules } = call.world;
  const [words, own] = [typed.toLowerCase().split(/\s+/), areaHere(call)];
  const areas = [...atlas.areas.values()].toSorted((a, b) => Number(b.id === own) - Number(a.id === own));
  const shelves = areas.flatMap((area) => kinds.map((kind) => ({ kind, parts: partsOf(area, kind) })));
  if (kinds.includes('object')) shelves.push({ kind: 'object', parts: rules.prototypes });
  let seen = 0;
  for (const { kind, parts } of shelves) {
    for (const part of parts) {
      if (++seen % BREATHE_EVERY === 0) await setImmediate();
      if (hasAll(words, wordsFor(part))) yield { kind, part };
    }
  }
}

async function* definitions(call: Call, kinds: readonly PartKind[], typed: string): AsyncGenerator<string> {
  for await (const { kind, part } of matching(call, kinds, typed)) yield `${kind} ${part.id}: ${plain(part.name)}`;
}

function whereabouts(world: World, { place }: Entity): string {
  const holder = world.entity(place);
  if (holder) {
    const how = holder.kind === 'object' ? 'in' : 'carried by';
    return `${how} ${plain(nameOf(world, holder))}, ${whereabouts(world, holder)}`;
  }
  if (isStash(place)) return 'put aside while its owner is in another game';
  const room = typeof place === 'string' ? world.atlas.rooms.get(place) : undefined;
  return room ? `in ${plain(room.name)} (${room.id})` : 'in no room';
}

async function* sightings(call: Call, kinds: readonly PartKind[], typed: string): AsyncGenerator<string> {
  const { world, actor } = call;
  const named = (entity: Entity): string => capitalise(plain(nameOf(world, entity)));
  for (const player of kinds.length > 1 ? world.entities.online : []) {
    if (!hasAll([typed.toLowerCase()], named(player)) || !canSee(world, actor, player, 'by-name')) continue;
    yield `${named(player)}: ${whereabouts(world, player)}`;
  }
  for await (const { kind, part } of matching(call, kinds, typed)) {
    for (const entity of world.entities.instances(part.id)) {
      // An object and a creature may have the same id.
      if ((entity.kind === 'object') !== (kind === 'object')) continue;
      yield `${named(entity)} (${part.id}): ${whereabouts(world, entity)}`;
    }
  }
}

async function list(call: Call, lines: AsyncIterable<string>, ifNone: string): Promise<void> {
  const items: string[] = [];
  for await (const line of lines) if (items.push(line) > MOST_LISTED) break;
  if (items.length === 0) return say(call, ifNone);
  const title =
    items.length > MOST_LISTED ? `The first ${MOST_LISTED}. More words will find fewer:` : `Found ${items.length}:`;
  return call.world.show(call.actor, { kind: 'list', topic: TOPIC, title, items: items.slice(0, MOST_LISTED) });
}

export function searchCommands({ consult }: Courier): Command[] {
  const find = (call: Call, kinds: readonly PartKind[], typed: string): void =>
    consult(call.actor, () => list(call, definitions(call, kinds, typed), 'No id or name has those words in it.'));
  const where = (call: Call, kinds: readonly PartKind[], typed: string): void =>
    consult(call.actor, () =>
      list(call, sightings(call, kinds, typed), 'Nothing of that name is in the world now. "find" looks in the areas.'),
    );
  return [
    command({
      ...forBuilding,
      syntax: 'find room <words:text>',
      help: 'Look up the ids of rooms, objects and creatures by words of their names or ids. "find lamp" looks at all three, and "find room farm:" lists the rooms of the area farm.',
      run: (call) => find(call, ['room'], call.words),
      also: [
        ...THING_KINDS.map((kind) =>
          form(`find ${WORDS[kind]} <words:text>`, (call) => find(call, [kind], call.words)),
        ),
        form('find <words:text>', (call) => find(call, KINDS, call.words)),
      ],
    }),
    command({
      ...forBuilding,
      syntax: `where ${WORDS.object} <name:text>`,
      help: 'See where the objects, creatures and players of a name or an id are now, in the whole world. Alone, "where" lists the players in this area, as it does for everyone.',
      run: (call) => where(call, ['object'], call.name),
      also: [
        form(`where ${WORDS.creature} <name:text>`, (call) => where(call, ['creature'], call.name)),
        form('where <name:text>', (call) => where(call, THING_KINDS, call.name)),
      ],
    }),
  ];
}
