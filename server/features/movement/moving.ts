import {
  here,
  Hook,
  refuse,
  travel,
  whyClosed,
  type Direction,
  type Entity,
  type ExitDef,
  type Refusal,
  type RoomDef,
  type Slots,
  type World,
} from '../../engine/index.ts';
import { merged } from '../../protocol/merged.ts';
import { bearing, exitTowards, targetOf, wayBack } from './exits.ts';

export interface Move {
  readonly actor: Entity;
  readonly from: RoomDef;
  readonly to: RoomDef;
  readonly how: 'walk' | 'enter' | 'home';
  /** The exit that is walked through. */
  readonly exit?: ExitDef;
}

/** Answer a refusal to stop a character from leaving a room or entering the next. `travelled` follows the move. */
export const moving = new Hook<Move, Refusal>();

/** Nothing has stopped a move, and it is about to be made. This is where it is paid for. */
export const departing = new Hook<Move>();

/** Answer true where the viewer is not to be told that the actor comes or goes. */
export const unnoticed = new Hook<{ readonly viewer: Entity; readonly actor: Entity }, true>();

/** An arrival is told just before it happens. Answer true where the viewer will not be able to see who it is. */
export const unrecognised = new Hook<
  { readonly viewer: Entity; readonly actor: Entity; readonly room: RoomDef },
  true
>();

/** What onlookers read. Both sentences have the slot `actor`. */
export interface Passage {
  readonly leaves: string;
  readonly arrives: string;
  readonly slots?: Slots;
}

export function tellOnlookers(world: World, room: RoomDef, actor: Entity, template: string, slots?: Slots): void {
  if (world.contents(room).every((other) => other === actor || other.kind === 'object')) return;
  const to = world.playersIn(room).filter((viewer) => !world.ask(unnoticed, { viewer, actor }));
  const unsure = actor.place === room.id ? [] : to.filter((viewer) => world.ask(unrecognised, { viewer, actor, room }));
  if (unsure.length > 0)
    world.tell(template, merged(slots ?? {}, { actor: 'someone' }), { to: unsure, topic: 'movement' });
  // Creatures' programs may react to a player's coming and going.
  const creatures = actor.kind === 'player' ? world.contents(room).filter(({ kind }) => kind === 'mobile') : [];
  world.tell(
    template,
    { actor, ...slots },
    { to: [...to, ...creatures], except: [actor, ...unsure], topic: 'movement' },
  );
}

/** Takes a character to a room, which only a draft area can stop, and tells those at both ends. */
export function transport(world: World, actor: Entity, to: RoomDef, { leaves, arrives, slots }: Passage): void {
  const closed = whyClosed(world, actor, to);
  if (closed) return world.reply(actor, closed.refused);
  tellOnlookers(world, here(world, actor), actor, leaves, slots);
  // Told first, so that it comes before whatever the arrival sets off.
  tellOnlookers(world, to, actor, arrives, slots);
  travel(world, actor, to);
}

export function tryMove(world: World, move: Move, passage: Passage): Refusal | void {
  const refusal = whyClosed(world, move.actor, move.to) ?? world.ask(moving, move);
  // A listener may have sent them somewhere else instead.
  if (refusal || move.actor.place !== move.from.id) return refusal;
  world.emit(departing, move);
  if (world.entity(move.actor.id)?.place === move.from.id) transport(world, move.actor, move.to, passage);
}

export function walk(world: World, actor: Entity, direction: Direction): Refusal | void {
  const from = here(world, actor);
  const exit = exitTowards(world, from, direction);
  const to = exit && targetOf(world, exit);
  if (!to) return refuse('{Actor} cannot go {direction} from here.', { direction });
  const back = wayBack(world, from, exit);
  return tryMove(
    world,
    { actor, from, to, how: 'walk', exit },
    {
      leaves: '{Actor} {go} {direction}.',
      arrives: back ? '{Actor} {arrive} {whence}.' : '{Actor} {arrive}.',
      slots: { direction, whence: back ? bearing(back.exit.direction, 'from') : '' },
    },
  );
}
