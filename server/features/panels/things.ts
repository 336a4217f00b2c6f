import {
  canSee,
  here,
  nameOf,
  parseDirection,
  refOf,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import type { HerePanel, ItemsPanel, Offer, PanelThing } from '../../protocol/panels.ts';
import { doorState, exitSights } from '../doors/index.ts';
import { SLOT_LABELS } from '../equipment/slots.ts';
import { looseThings } from '../items/loose.ts';
import { stacksOf } from '../looking/index.ts';
import { entrancesOf, exitTowards } from '../movement/index.ts';
import { equipmentOf, isAwake, isInTown } from '../sheet/index.ts';
import { offering, surveying } from './hooks.ts';
import { doorVerbs, isUnderstood, offer } from './offers.ts';

/** How many of each kind are listed, and how many are looked at to find them. A crowd costs no more than this. */
const LIMITS = {
  object: { listed: 100, examined: 500 },
  mobile: { listed: 50, examined: 200 },
  player: { listed: 20, examined: 40 },
} as const;

// The world replaces a list of contents whenever it changes, so everyone in a room shares one sorting.
const sortings = new WeakMap<readonly Entity[], Partial<Record<Entity['kind'], readonly Entity[]>>>();

function ofKind(contents: readonly Entity[], kind: Entity['kind']): readonly Entity[] {
  const sorted = sortings.get(contents) ?? {};
  sortings.set(contents, sorted);
  return (sorted[kind] ??= contents.filter((entity) => entity.kind === kind));
}

/** One viewer's sight of things at one moment. */
class Survey {
  readonly #world: World;
  readonly #viewer: Entity;
  readonly #understood = new Map<string, boolean>();

  constructor(world: World, viewer: Entity) {
    this.#world = world;
    this.#viewer = viewer;
  }

  working(offers: readonly Offer[]): Offer[] {
    return offers.filter((each) => {
      const lead = each.command.slice(0, each.command.indexOf(' ') + 1) || each.command;
      const works = this.#understood.get(lead) ?? isUnderstood(this.#world, this.#viewer, each);
      this.#understood.set(lead, works);
      return works;
    });
  }

  thing(entity: Entity, count = 1): PanelThing {
    const offers = this.working(this.#world.gather(offering, { viewer: this.#viewer, entity }).flat());
    return { ref: refOf(entity), name: nameOf(this.#world, entity), ...(count > 1 && { count }), offers };
  }

  stacked(entities: readonly Entity[], kind: Entity['kind']): PanelThing[] {
    return stacksOf(this.#world, entities)
      .slice(0, LIMITS[kind].listed)
      .map((stack) => this.thing(stack[0], stack.length));
  }

  around(kind: Entity['kind']): PanelThing[] {
    const seen = ofKind(this.#world.contents(this.#viewer.place), kind)
      .slice(0, LIMITS[kind].examined)
      .filter((entity) => entity !== this.#viewer && canSee(this.#world, this.#viewer, entity));
    return this.stacked(seen, kind);
  }

  exits(room: RoomDef): HerePanel['exits'] {
    const world = this.#world;
    return exitSights(world, this.#viewer, room).map((sight) => {
      const direction = parseDirection(sight.direction);
      const door = direction && exitTowards(world, room, direction)?.door;
      const verbs = [...(door ? doorVerbs(doorState(world, room, direction), door.key) : []), 'look'];
      const going = sight.closed ? [] : [{ label: 'Go', command: sight.direction }];
      return { ...sight, offers: this.working([...going, ...verbs.map((verb) => offer(verb, sight.direction))]) };
    });
  }

  entrances(room: RoomDef): HerePanel['exits'] {
    return entrancesOf(this.#world, room).map(({ name }) => ({
      direction: name,
      offers: this.working([offer('enter', name)]),
    }));
  }
}

export function itemsPanel(world: World, player: Entity): ItemsPanel {
  const survey = new Survey(world, player);
  const gear = equipmentOf(world, player);
  const worn = [...SLOT_LABELS].flatMap(([place, slot]) => {
    const item = gear.get(place);
    if (!item) return [];
    // The wearer can feel what they cannot see.
    const thing = canSee(world, player, item)
      ? survey.thing(item)
      : { ref: refOf(item), name: 'something', offers: [] };
    return { ...thing, slot };
  });
  const { carried = [] } = world.ask(surveying, { viewer: player }) ?? {};
  return { kind: 'items', carried: [...carried, ...survey.stacked(looseThings(world, player), 'object')], worn };
}

export function herePanel(world: World, player: Entity): HerePanel {
  if (isInTown(world, player) && !isAwake(world, player)) {
    return { kind: 'here', characters: [], objects: [], exits: [] };
  }
  const survey = new Survey(world, player);
  const room = here(world, player);
  const { characters = [], objects = [], exits } = world.ask(surveying, { viewer: player }) ?? {};
  const players = survey.around('player').map((each) => ({ ...each, player: true }));
  return {
    kind: 'here',
    characters: [...characters, ...survey.around('mobile'), ...players],
    objects: [...objects, ...survey.around('object')],
    exits: [...(exits ?? survey.exits(room)), ...survey.entrances(room)],
  };
}
