import type { AreaDef, Atlas, ObjectDef, ResetDef } from '../../engine/index.ts';
import { lookUpFrom, nameIn, type Finding } from './finding.ts';
import { namedBy, namedOutsideRooms } from './naming.ts';

type Reset<Kind extends ResetDef['kind']> = Extract<ResetDef, { kind: Kind }>;

interface Filling {
  readonly area: AreaDef;
  readonly index: number;
  readonly object: ObjectDef;
}

/** Follows the resets on paper. A reference that leads nowhere is the loader's to report. */
export class ResetLint {
  readonly findings: Finding[] = [];
  /** The objects that a reset or some code can bring into the world. */
  readonly provided = new Set<ObjectDef>();
  readonly #atlas: Atlas;
  readonly #fillings = new Map<ObjectDef, Filling[]>();

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    for (const area of atlas.areas.values()) {
      this.#follow(area);
      for (const ref of area.shops.flatMap(({ products = [] }) => products)) this.#provide(atlas.objects.resolve(ref));
      const named = [namedOutsideRooms(area, 'makes'), ...area.rooms.map((room) => namedBy(room, 'makes'))];
      for (const refs of named) for (const ref of refs) this.#provide(lookUpFrom(area, atlas.objects, ref));
    }
    // The set grows as it is walked, which reaches containers inside containers.
    for (const container of this.provided) {
      for (const { object } of this.#fillings.get(container) ?? []) this.#provide(object);
    }
    for (const [container, fillings] of this.#fillings) {
      for (const { area, index } of this.provided.has(container) ? [] : fillings) {
        this.#report(area, index, `nothing places its container, object ${nameIn(area, atlas, container.id)}`);
      }
    }
  }

  #provide(object: ObjectDef | undefined): void {
    if (object) this.provided.add(object);
  }

  #report(area: AreaDef, index: number, reason: string): void {
    const message = `this reset cannot fire: ${reason}.`;
    this.findings.push({ kind: 'resets', area, path: ['resets', index], message });
  }

  #follow(area: AreaDef): void {
    const { objects } = this.#atlas;
    const spawned = new Map<string, number>();
    let creature: 'none yet' | 'placed' | 'never placed' = 'none yet';
    for (const [index, reset] of area.resets.entries()) {
      let reason: string | undefined;
      if (reset.kind === 'mobile') {
        reason = this.#whyNoCreature(area, reset, spawned);
        creature = reason === undefined ? 'placed' : 'never placed';
      } else if (area.strictResets && 'worldLimit' in reset && reset.worldLimit === 0) {
        reason = 'its object has a limit of 0 in the world';
      } else if (reset.kind === 'give') {
        if (creature === 'none yet') reason = 'no creature is placed before it';
        else if (creature === 'never placed') reason = 'the creature that it serves is never placed';
        else this.#provide(objects.resolve(reset.object));
      } else if (reset.kind === 'object') this.#provide(objects.resolve(reset.object));
      else if (reset.kind === 'contents') reason = this.#noteFilling(area, index, reset);
      else if (reset.kind === 'door') reason = this.#whyNoDoor(area, reset);
      if (reason !== undefined) this.#report(area, index, reason);
    }
  }

  /** `spawned` counts what the area's earlier resets have placed, in all and by room. */
  #whyNoCreature(area: AreaDef, reset: Reset<'mobile'>, spawned: Map<string, number>): string | undefined {
    const id = this.#atlas.mobiles.resolve(reset.mobile)?.id;
    const limits = [
      { key: reset.mobile, limit: reset.worldLimit ?? Infinity, where: 'the world' },
      { key: `${reset.mobile} in ${reset.room}`, limit: reset.roomLimit, where: 'the room' },
    ];
    const full = limits.find(({ key, limit }) => (spawned.get(key) ?? 0) >= limit);
    if (full) {
      const creature = `creature ${id === undefined ? reset.mobile : nameIn(area, this.#atlas, id)}`;
      const limit = `${creature} has a limit of ${full.limit} in ${full.where}`;
      return full.limit > 0 ? `${limit}, which earlier resets fill` : limit;
    }
    for (const { key } of limits) spawned.set(key, (spawned.get(key) ?? 0) + 1);
    return undefined;
  }

  #noteFilling(area: AreaDef, index: number, reset: Reset<'contents'>): string | undefined {
    if (reset.count === 0) return 'the number to put in is 0';
    const [object, container] = [reset.object, reset.container].map((ref) => this.#atlas.objects.resolve(ref));
    if (!object) return undefined;
    // An area that is not loaded may well place its own container.
    if (!container) this.#provide(object);
    else if (!this.#fillings.get(container)?.push({ area, index, object })) {
      this.#fillings.set(container, [{ area, index, object }]);
    }
    return undefined;
  }

  #whyNoDoor(area: AreaDef, reset: Reset<'door'>): string | undefined {
    const room = this.#atlas.rooms.resolve(reset.room);
    if (!room || room.exits.some(({ direction, door }) => door && direction === reset.direction)) return undefined;
    return `room ${nameIn(area, this.#atlas, room.id)} has no ${reset.direction} door`;
  }
}
