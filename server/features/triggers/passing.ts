import { areaIdOf, here, seconds, timer, type Call, type Refusal, type RoomDef } from '../../engine/index.ts';
import type { Move } from '../movement/index.ts';
import { ringTimer } from './effects.ts';
import { around, fireEach, onArea, whyNot, withDetails } from './firing.ts';
import { progressOf, unannounced, updateProgress } from './progress.ts';
import type { Trigger } from './shapes.ts';

/** Its owner is the seconds and the room. It runs only while players are there. */
export const roomTimer = timer('triggers.room', (world, owner) => {
  const [every, ...id] = String(owner).split(' ');
  const room = world.atlas.rooms.get(id.join(' '));
  for (const actor of room ? world.playersIn(room) : []) {
    if (!room || actor.place !== room.id) continue;
    const lists = withDetails(around({ world, actor }, room), { isForEach: true });
    world.attempt(() => fireEach(lists, 'timer', (trigger) => trigger.every === Number(every)));
    startRoomTimers({ world, actor });
  }
});

export function startRoomTimers(call: Call): void {
  const { world, actor } = call;
  const room = here(world, actor);
  for (const { every } of around(call, room).flatMap(({ triggers }) => triggers)) {
    const owner = `${every} ${room.id}`;
    if (every !== undefined && world.remaining(roomTimer, owner) === undefined)
      world.after(seconds(every), roomTimer, owner);
  }
}

/** The triggers of leaving run before the move, so that the room that is left can still be told. */
export function beforeMove({ world }: Pick<Call, 'world'>, { actor, from, to, how, exit }: Move): Refusal | undefined {
  const call = { world, actor };
  const crosses = areaIdOf(from.id) !== areaIdOf(to.id);
  const left = [...around(call, from), ...(crosses ? onArea(call, from) : [])];
  const entered = [...(crosses ? onArea(call, to) : []), ...around(call, to)];
  const isThisWay = ({ direction }: Trigger): boolean =>
    !direction || (exit !== undefined && direction.includes(exit.direction));
  const refusal = how === 'home' ? undefined : (whyNot(left, 'leave', isThisWay) ?? whyNot(entered, 'enter'));
  if (!refusal) fireEach(left, 'leave', isThisWay);
  return refusal;
}

function ringOverdue(call: Call, room: RoomDef): void {
  for (const { occasion } of onArea(call, room)) {
    const { overdue } = progressOf(occasion);
    if (overdue.length > 0) updateProgress(occasion, { overdue: [] });
    for (const name of overdue) ringTimer(occasion, name);
  }
}

/** `from` is absent at a login, which counts as an arrival only for a new character. */
export function afterArrival(call: Call, room: RoomDef, from?: string): void {
  const { world, actor } = call;
  if (actor.kind !== 'player' || actor.place !== room.id) return;
  const isNew = world.get(unannounced, actor) === true;
  const crossed = isNew || (from !== undefined && areaIdOf(from) !== areaIdOf(room.id));
  world.set(unannounced, actor, undefined);
  if (isNew || from !== undefined) fireEach([...(crossed ? onArea(call, room) : []), ...around(call, room)], 'enter');
  if (crossed || from === undefined) ringOverdue(call, room);
  startRoomTimers(call);
}
