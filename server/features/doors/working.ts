import {
  here,
  inScope,
  objectDefOf,
  refuse,
  type Call,
  type DoorDef,
  type DoorState,
  type Entity,
  type ExitDef,
  type Refusal,
  type Slots,
} from '../../engine/index.ts';
import { wayBack } from '../movement/index.ts';
import { doorSlots } from './naming.ts';
import { noteFound } from './secrets.ts';
import { doorState, lidState, setDoorState, setLidState } from './state.ts';

export interface Action {
  readonly verb: 'open' | 'close' | 'lock' | 'unlock' | 'pick';
  readonly done: string;
  readonly from: DoorState;
  readonly to: DoorState;
  /** The flag of a door that never allows it. */
  readonly barredBy?: string;
  /** What to say then, where it is more than that it cannot be done. */
  readonly barred?: string;
  readonly needsKey?: boolean;
  /** What the room is told, where it is more than the verb and the thing. */
  readonly sentence?: string;
  /** Whether a fair try comes off. It tells of a failure itself. */
  readonly succeeds?: (call: Call, def: DoorDef, slots: Slots) => boolean;
  /** Why it cannot be done in each other state. */
  readonly otherwise: Partial<Record<DoorState, string>>;
}

/** A door or a lid. The slot `thing` names it. */
interface Closure {
  readonly def: DoorDef;
  readonly state: DoorState;
  readonly slots: Slots;
}

/** An attempt to work a door or a lid, perhaps with a key that the actor named. */
export interface Attempt extends Call {
  readonly key?: Entity;
}

function lacksKey({ world, actor, key }: Attempt, { def, slots }: Closure): Refusal | undefined {
  if (def.key === undefined) return refuse('There is no keyhole in {thing}.', slots);
  // A key that is still carried goes on working after its definition is gone.
  const wanted = world.atlas.objects.resolve(def.key)?.id ?? def.key;
  if (key) return key.def === wanted ? undefined : refuse('{Key} {do} not fit {thing}.', { ...slots, key });
  if (inScope({ world, actor, scope: 'carried' }).some((held) => held.def === wanted)) return undefined;
  return refuse('{Actor} {do} not have the key to {thing}.', slots);
}

function obstacle(attempt: Attempt, action: Action, closure: Closure): Refusal | undefined {
  const { def, state, slots } = closure;
  if (action.barredBy !== undefined && def.flags.includes(action.barredBy) && state !== action.to) {
    return refuse(action.barred ?? '{Thing} cannot be {done}.', { ...slots, done: action.done });
  }
  const wrongState = action.otherwise[state];
  if (wrongState !== undefined) return refuse(wrongState, slots);
  return action.needsKey ? lacksKey(attempt, closure) : undefined;
}

/** `change` makes it so, once the room has been told. */
function work(attempt: Attempt, action: Action, closure: Closure, change: () => void): Refusal | void {
  const { world, actor } = attempt;
  const refusal = obstacle(attempt, action, closure);
  if (refusal || action.succeeds?.(attempt, closure.def, closure.slots) === false) return refusal;
  world.tell(action.sentence ?? `{Actor} {${action.verb}} {thing}.`, { actor, ...closure.slots });
  return change();
}

function workFarSide({ world, actor }: Call, action: Action, exit: ExitDef): void {
  const room = here(world, actor);
  const far = wayBack(world, room, exit);
  if (!far?.exit.door || doorState(world, far.room, far.exit.direction) === action.to) return;
  setDoorState(world, far.room, far.exit.direction, action.to);
  if (far.room.id === room.id) return;
  const slots = { ...doorSlots(far.exit), done: action.done };
  world.tell('{Thing} {are} {done} from the other side.', slots, { to: world.contents(far.room) });
}

export function workDoor(attempt: Attempt, action: Action, exit: ExitDef): Refusal | void {
  const { world, actor } = attempt;
  const room = here(world, actor);
  const state = doorState(world, room, exit.direction);
  if (!exit.door || !state) throw new Error(`The ${exit.direction} exit of ${room.id} has no door.`);
  return work(attempt, action, { def: exit.door, state, slots: doorSlots(exit) }, () => {
    noteFound(world, actor, room, exit);
    setDoorState(world, room, exit.direction, action.to);
    workFarSide(attempt, action, exit);
  });
}

export function workLid(attempt: Attempt, action: Action, container: Entity): Refusal | void {
  const { world } = attempt;
  const [def, state] = [objectDefOf(world, container)?.lid, lidState(world, container)];
  if (!def || !state) return refuse('{Container} {have} no lid.', { container });
  return work(attempt, action, { def, state, slots: { thing: container } }, () =>
    setLidState(world, container, action.to),
  );
}
