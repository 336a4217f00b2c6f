import { has, type Placed, type Tile } from './grid.ts';
import { COMPASS, TYPE, type Thing } from './kinds.ts';
import { act, first, isWeapon, isWon, present, type Board, type Order, type Position } from './rules.ts';

/** How many tries a search has. It counts work, not time, so that every machine gives one answer. */
export const SEARCH_BUDGET = 400_000;

/** Beyond this many tiles, the search hurries towards the goal rather than look for the fewest steps. */
const SMALL_MAP = 2500;

export type Finding =
  | { readonly kind: 'route'; readonly orders: readonly Order[] }
  | { readonly kind: 'dies' | 'gave-up'; readonly nearest: Death | undefined };

export interface Death {
  readonly tile: Tile;
  /** The steps that a win would still have needed. */
  readonly stepsShort: number;
}

/** A position, and how it came about. */
interface Trail {
  readonly position: Position;
  readonly order?: Order;
  readonly before?: Trail;
  readonly won?: boolean;
}

/** A quick pass takes positions as alike whichever hostiles are dead, so only a thorough one can prove a failure. */
type Care = 'quick' | 'thorough';

/** 0 without money, 1 with money, 2 with a key. */
function stageOf({ held }: Position): number {
  return first(held, TYPE.key) ? 2 : first(held, TYPE.money) ? 1 : 0;
}

function ordersOf(trail: Trail): Order[] {
  const orders: Order[] = [];
  for (let at: Trail | undefined = trail; at?.order; at = at.before) orders.push(at.order);
  return orders.toReversed();
}

function consuming({ type }: Thing): Order {
  return { action: type === TYPE.food ? 'eat' : 'drink' };
}

/** Best first, by steps taken and steps still needed. It fills its bag wherever it can, and eats only when it must. */
class Search {
  readonly #board: Board;
  /** By stage, the steps from each tile to a win if nothing were in the way. */
  readonly #stepsLeft: readonly Float64Array[];
  #tried = 0;
  #nearestDeath: Death | undefined;
  #metHostile = false;

  constructor(board: Board) {
    this.#board = board;
    const via = (type: number, onward?: Float64Array): Float64Array =>
      board.grid.distances((tile) => (has(tile, type) ? (onward?.[tile.index] ?? 0) : Infinity));
    const toLock = via(TYPE.locked);
    const toMerchant = via(TYPE.merchant, toLock);
    this.#stepsLeft = [via(TYPE.money, toMerchant), toMerchant, toLock];
  }

  from(position: Position): Finding {
    const start = this.#stockUp({ position });
    let won = this.#pass(start, 'quick');
    if (!won && this.#metHostile && this.#hasHope(position)) won = this.#pass(start, 'thorough');
    if (won) return { kind: 'route', orders: ordersOf(won) };
    return { kind: this.#tried < SEARCH_BUDGET ? 'dies' : 'gave-up', nearest: this.#nearestDeath };
  }

  /** A map that could not be won even if its hostiles were harmless needs no thorough pass. */
  #hasHope(position: Position): boolean {
    const { grid, settings } = this.#board;
    const harmless = new Search({ grid, settings: { ...settings, life: { ...settings.life, hit: 0 } } });
    harmless.#tried = this.#tried;
    const won = harmless.#pass(harmless.#stockUp({ position }), 'quick');
    this.#tried = harmless.#tried;
    return won !== undefined;
  }

  #pass(start: Trail, care: Care): Trail | undefined {
    // Hurrying wastes steps, which only food and drink can make good.
    const haste = this.#board.grid.tiles.length > SMALL_MAP && this.#hasProvisions() ? 2 : 1;
    const reserves = new Map<number | string, number>();
    const queue: Trail[][] = [[start]];
    for (let rank = 0; rank < queue.length && this.#tried < SEARCH_BUDGET;) {
      const trail = queue[rank]?.pop();
      if (!trail) {
        rank += 1;
        continue;
      }
      const isOutdone =
        haste > 1 && this.#reserve(trail.position) < (reserves.get(this.#keyOf(trail.position, care)) ?? 0);
      if (isOutdone) continue;
      for (const next of this.#choices(trail, care)) {
        if (!next) continue;
        if (next.won) return next;
        const [key, reserve] = [this.#keyOf(next.position, care), this.#reserve(next.position)];
        if (reserve <= (reserves.get(key) ?? 0)) continue;
        reserves.set(key, reserve);
        const itsRank = next.position.steps + haste * this.#left(next.position);
        (queue[itsRank] ??= []).push(next);
        rank = Math.min(rank, itsRank);
      }
    }
    return undefined;
  }

  #hasProvisions(): boolean {
    return this.#board.grid.tiles.some(({ things }) => things.some((thing) => this.#worth(thing) > 0));
  }

  #left(position: Position): number {
    return this.#stepsLeft[stageOf(position)]?.[position.tile.index] ?? 0;
  }

  #worth({ type }: Thing): number {
    const { food, drink } = this.#board.settings.life;
    return type === TYPE.food ? food : type === TYPE.drink ? drink : 0;
  }

  #reserve({ life, held }: Position): number {
    return held.reduce((sum, item) => sum + this.#worth(item), life);
  }

  #keyOf(position: Position, care: Care): number | string {
    const { tile, held, marks } = position;
    const key = (tile.index * 3 + stageOf(position)) * 4 + (held.find(isWeapon)?.type ?? 0);
    if (care === 'quick') return key;
    const wounds = Object.entries(marks.wounds).map((entry) => entry.join());
    // Long keys are slow to make, and the budget is there to bound time.
    this.#tried += 4 + 2 * (marks.gone.length + wounds.length);
    return `${key} ${[...marks.gone, ...wounds].toSorted().join()}`;
  }

  #leastProvision({ held }: Position): Thing | undefined {
    let least: Thing | undefined;
    for (const item of held)
      if (this.#worth(item) > 0 && (!least || this.#worth(item) < this.#worth(least))) least = item;
    return least;
  }

  /** The trail after one more order, if that is allowed and can be survived, by eating first if need be. */
  #then(before: Trail | undefined, order: Order): Trail | undefined {
    for (let trail = before; trail;) {
      this.#tried += 1;
      const outcome = act(this.#board, trail.position, order);
      if (typeof outcome === 'string') return undefined;
      const { position } = outcome;
      if (position.life > 0) return { position, order, before: trail, won: isWon(outcome) };
      const stepsShort = this.#left(position);
      if (stepsShort < (this.#nearestDeath?.stepsShort ?? Infinity))
        this.#nearestDeath = { tile: position.tile, stepsShort };
      const provision = this.#leastProvision(trail.position);
      trail = provision && this.#then(trail, consuming(provision));
    }
    return undefined;
  }

  /** Takes a thing, using up a provision first if the bag is full. */
  #take(trail: Trail | undefined, thing: Placed): Trail | undefined {
    const isFull = trail !== undefined && trail.position.held.length >= this.#board.settings.inventory;
    const spare = isFull ? this.#leastProvision(trail.position) : undefined;
    return this.#then(spare ? this.#then(trail, consuming(spare)) : trail, { action: 'get', thing });
  }

  /** Does all that is free here: kills what dies without a fight, recovers, and fills the bag. */
  #stockUp(arrival: Trail): Trail {
    let trail = arrival;
    let best: Placed | undefined;
    const { life, inventory } = this.#board.settings;
    for (const thing of present(arrival.position)) {
      if (this.#worth(thing) > (best ? this.#worth(best) : 0)) best = thing;
      const weapon = thing.type === TYPE.hostile ? trail.position.held.find(isWeapon) : undefined;
      if (!weapon) continue;
      this.#metHostile = true;
      if (weapon.type === TYPE.deadly || life.hostile === 1)
        trail = this.#then(trail, { action: 'kill', thing }) ?? trail;
    }
    while (best && this.#tried < SEARCH_BUDGET) {
      const least = this.#leastProvision(trail.position);
      const isFull = trail.position.held.length >= inventory;
      const isHurt = trail.position.life < life.most;
      if (isFull && !isHurt && (!least || this.#worth(least) >= this.#worth(best))) break;
      const taken = this.#take(trail, best);
      if (!taken) break;
      trail = (isHurt && !isFull ? this.#then(taken, consuming(best)) : undefined) ?? taken;
    }
    return trail;
  }

  #choices(trail: Trail, care: Care): (Trail | undefined)[] {
    const { position } = trail;
    const stage = stageOf(position);
    const weapon = position.held.find(isWeapon);
    const disarmed = (): Trail | undefined => (weapon ? this.#then(trail, { action: 'drop', thing: weapon }) : trail);
    const choices = COMPASS.map((action) => this.#then(trail, { action }));
    for (const thing of present(position)) {
      if (thing.type === TYPE.locked && stage === 2) return [this.#then(trail, { action: 'unlock' })];
      if (thing.type === TYPE.merchant && stage === 1) choices.push(this.#then(trail, { action: 'pay' }));
      if (thing.type === TYPE.money && stage === 0)
        choices.push(this.#take(trail, thing) ?? this.#take(disarmed(), thing));
      if (isWeapon(thing) && thing.type > (weapon?.type ?? 0)) choices.push(this.#take(disarmed(), thing));
      if (care === 'quick' || !weapon) continue;
      if (thing.type === TYPE.hostile) choices.push(this.#then(trail, { action: 'kill', thing }));
      if (this.#worth(thing) > 0) choices.push(disarmed());
    }
    return choices.map((next) => next && this.#stockUp(next));
  }
}

/** Money, a merchant and a locked thing must all be within reach of the position. */
export function searchFrom(board: Board, position: Position): Finding {
  return new Search(board).from(position);
}
