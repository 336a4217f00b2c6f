import type {
  AreaDef,
  Atlas,
  DefId,
  Direction,
  DoorState,
  MobileDef,
  ObjectDef,
  ResetDef,
  RoomDef,
} from '../../engine/index.ts';

interface Identity {
  /** Says what goes where, so it stays the same when other steps come and go. Keys are stored. */
  readonly key: string;
  /** Steps may share a key. This one sees to that many copies: the last of them, or all. */
  readonly copy: number;
  /** It hangs on a container that no earlier step of its area places. */
  readonly late?: boolean;
  readonly ifPrevious?: boolean;
}

type Resolved<Kind extends ResetDef['kind'], Parts> = Identity &
  Omit<Extract<ResetDef, { kind: Kind }>, keyof Parts> &
  Parts;

export type MobileStep = Resolved<'mobile', { readonly mobile: MobileDef; readonly room: RoomDef }>;
export type ObjectStep = Resolved<'object', { readonly object: ObjectDef; readonly room: RoomDef }>;
export type GiveStep = Resolved<'give', { readonly object: ObjectDef; readonly parent: MobileStep }>;
export type RemoveStep = Resolved<'remove', { readonly object: ObjectDef; readonly room: RoomDef }>;
export interface ContentsStep extends Identity {
  readonly kind: 'contents';
  readonly object: ObjectDef;
  readonly container: ObjectDef;
  readonly worldLimit?: number;
  readonly parent: Step | undefined;
}
interface DoorStep extends Identity {
  readonly kind: 'door';
  readonly room: RoomDef;
  readonly direction: Direction;
  readonly state: DoorState;
}

/** A reset whose references have been followed. */
export type Step = MobileStep | ObjectStep | GiveStep | ContentsStep | DoorStep | RemoveStep;

/** How many copies each key stands for. */
export type Tally = ReadonlyMap<string, number>;

export interface Plan {
  readonly steps: readonly Step[];
  readonly tally: Tally;
}

/** Leaves out the resets that refer to something missing, and those that depend on them. */
export function planResets({ rooms, objects, mobiles }: Atlas, area: AreaDef): Plan {
  const tally = new Map<string, number>();
  const placing = new Map<DefId, Step>();
  let creature: MobileStep | undefined;

  const another = (key: string): Identity => ({ key, copy: (tally.get(key) ?? 0) + 1 });

  function resolve(reset: ResetDef): Step | undefined {
    switch (reset.kind) {
      case 'mobile': {
        const [mobile, room] = [mobiles.resolve(reset.mobile), rooms.resolve(reset.room)];
        creature = mobile && room && { ...reset, mobile, room, ...another(`${mobile.id} lives in ${room.id}`) };
        return creature;
      }
      case 'object': {
        const [object, room] = [objects.resolve(reset.object), rooms.resolve(reset.room)];
        return object && room && { ...reset, object, room, key: `${object.id} in ${room.id}`, copy: reset.count };
      }
      case 'give': {
        const object = objects.resolve(reset.object);
        if (!object || !creature) return undefined;
        const key = `${object.id} on ${reset.slot ?? '-'} of ${creature.key} #${creature.copy}`;
        return { ...reset, object, parent: creature, ...another(key) };
      }
      case 'contents': {
        const [object, container] = [objects.resolve(reset.object), objects.resolve(reset.container)];
        if (!object || !container) return undefined;
        const parent = placing.get(container.id);
        const key = `${object.id} inside ${parent ? `${parent.key} #${parent.copy}` : container.id}`;
        const late = !area.strictResets && (!parent || parent.late);
        return { ...reset, object, container, parent, key, copy: reset.count, late };
      }
      case 'door': {
        const room = rooms.resolve(reset.room);
        return room && { ...reset, room, key: `${reset.direction} door of ${room.id} ${reset.state}`, copy: 1 };
      }
      case 'remove': {
        const [object, room] = [objects.resolve(reset.object), rooms.resolve(reset.room)];
        return object && room && { ...reset, object, room, ...another(`${object.id} out of ${room.id}`) };
      }
      case 'shuffle':
      case 'kept':
        return undefined;
    }
  }

  const steps: Step[] = [];
  let isChainBroken = false;
  for (const reset of area.resets) {
    const step: Step | undefined = reset.ifPrevious && isChainBroken ? undefined : resolve(reset);
    if (!step && reset.kind === 'mobile') creature = undefined;
    // One missing piece of gear does not cost a creature the rest.
    if (step || !reset.ifPrevious) isChainBroken = !step && reset.kind !== 'kept';
    else isChainBroken ||= reset.kind === 'mobile' || reset.kind === 'object';
    if (!step) continue;
    steps.push(step);
    tally.set(step.key, Math.max(step.copy, tally.get(step.key) ?? 0));
    if ('object' in step && step.kind !== 'remove') placing.set(step.object.id, step);
  }
  return { steps, tally };
}
