import { inScope, objectDefOf, refuse, type Call, type Entity, type Refusal, type World } from '../../engine/index.ts';

// Bits of a portal's second value.
const IS_DOOR = 1;
const CLOSED = 2;
const LOCKED = 4;
const NO_CLOSE = 1 << 10;
const NO_LOCK = 1 << 11;

interface Working {
  /** The bits that it must find, and those that it leaves. */
  readonly from: number;
  readonly to: number;
  readonly barredBy: number;
  readonly done: string;
}

export const WORKINGS = {
  open: { from: CLOSED, to: 0, barredBy: 0, done: 'opened' },
  close: { from: 0, to: CLOSED, barredBy: NO_CLOSE, done: 'closed' },
  lock: { from: CLOSED, to: CLOSED | LOCKED, barredBy: NO_LOCK, done: 'locked' },
  unlock: { from: CLOSED | LOCKED, to: CLOSED, barredBy: 0, done: 'unlocked' },
} satisfies Record<string, Working>;

export function isClosed(portal: Entity): boolean {
  return (portal.values[1] & CLOSED) !== 0;
}

/** The label that one of a portal's values stands for: a name in a native area, and otherwise a number. */
export function referenceAt(world: World, portal: Entity, index: number): string {
  return objectDefOf(world, portal)?.valueNames?.[index] ?? String(portal.values[index]);
}

function hasKey({ world, actor }: Call, portal: Entity): boolean {
  const label = referenceAt(world, portal, 4);
  const { objects } = world.atlas;
  const key = objects.get(`${world.atlas.areaOf(portal.def)?.id}:${label}`) ?? objects.resolve(label);
  return inScope({ world, actor, scope: 'carried' }).some(({ def }) => def === key?.id);
}

export function work(call: Call, portal: Entity, verb: string, { from, to, barredBy, done }: Working): Refusal | void {
  const { world, actor } = call;
  const [uses, door, gate, target, key] = portal.values;
  if (!(door & (IS_DOOR | CLOSED)) || door & barredBy) return refuse('{Portal} cannot be {done}.', { portal, done });
  const now = isClosed(portal) ? door & (CLOSED | LOCKED) : 0;
  if (now !== from) {
    return refuse('{Portal} {are} {state}.', {
      portal,
      state: now & LOCKED ? 'locked' : now ? 'closed, but not locked' : 'open',
    });
  }
  if ((from | to) & LOCKED && !hasKey(call, portal))
    return refuse('{Actor} {do} not have the key to {portal}.', { portal });
  world.setValues(portal, [uses, (door & ~(CLOSED | LOCKED)) | to | IS_DOOR, gate, target, key]);
  return world.tell(`{Actor} {${verb}} {portal}.`, { actor, portal });
}
