import type { Grid, Placed, Tile } from './grid.ts';
import { TYPE, type Compass, type Thing } from './kinds.ts';
import type { Settings } from './settings.ts';

// The whole game, as pure functions. The realm and the search for a route both play by `act`.

export interface Board {
  readonly grid: Grid;
  readonly settings: Settings;
}

interface Held extends Thing {
  /** Money remembers which thing of the map it is, so that it can go back. */
  readonly id?: string;
}

/** What has happened to the things of the map, by their ids. It is one player's, or everyone's where they share. */
export interface Marks {
  readonly gone: readonly string[];
  readonly wounds: Readonly<Record<string, number>>;
}

export interface Position {
  readonly tile: Tile;
  readonly life: number;
  readonly steps: number;
  /** In the order in which they were picked up. */
  readonly held: readonly Held[];
  readonly marks: Marks;
}

export type Order =
  | { readonly action: Compass }
  | { readonly action: 'get' | 'kill'; readonly thing?: Placed }
  | { readonly action: 'drop' | 'eat' | 'drink'; readonly thing?: Thing }
  | { readonly action: 'pay' | 'unlock' };

export interface Happening {
  readonly kind:
    | 'bumped'
    | 'attacked'
    | 'took'
    | 'dropped'
    | 'returned'
    | 'ate'
    | 'drank'
    | 'missed'
    | 'wounded'
    | 'killed'
    | 'paid'
    | 'won';
  readonly thing?: Thing;
  /** The weapon, the money or the key. */
  readonly using?: Thing;
  /** Life lost or gained. */
  readonly amount?: number;
}

export interface Outcome {
  readonly position: Position;
  readonly happenings: readonly Happening[];
}

export type Objection =
  | 'blocked'
  | 'nothing-to-get'
  | 'fixed'
  | 'for-sale'
  | 'full'
  | 'not-held'
  | 'no-food'
  | 'no-drink'
  | 'not-food'
  | 'not-drink'
  | 'no-hostile'
  | 'not-hostile'
  | 'no-merchant'
  | 'no-money'
  | 'no-lock'
  | 'no-key';

export const NO_MARKS: Marks = { gone: [], wounds: {} };
const PLAIN_KEY: Thing = { text: 'Key', type: TYPE.key };

export function beginning({ life }: Settings, tile: Tile): Position {
  return { tile, life: life.start, steps: 0, held: [], marks: NO_MARKS };
}

export function canBeTaken({ type }: Thing): boolean {
  return type >= TYPE.useless && type <= TYPE.drink;
}

export function isWeapon({ type }: Thing): boolean {
  return type === TYPE.weapon || type === TYPE.deadly;
}

export function first<Item extends Thing>(things: readonly Item[], type: number): Item | undefined {
  return things.find((thing) => thing.type === type);
}

/** What is on the tile and has not vanished. */
export function present({ tile, marks }: Pick<Position, 'tile' | 'marks'>): readonly Placed[] {
  return tile.things.filter(
    ({ type, id }) => (type !== TYPE.money && type !== TYPE.hostile) || !marks.gone.includes(id),
  );
}

export function isWon({ happenings }: Outcome): boolean {
  return happenings.at(-1)?.kind === 'won';
}

export function restored(marks: Marks, id: string): Marks {
  return { ...marks, gone: marks.gone.filter((other) => other !== id) };
}

function without(held: readonly Held[], item: Held): Held[] {
  return held.toSpliced(held.indexOf(item), 1);
}

function heldLike({ held }: Position, { text, type }: Thing): Held | undefined {
  return held.find((item) => item.type === type && item.text === text);
}

function step({ grid, settings: { life: costs } }: Board, from: Position, direction: Compass): Outcome | Objection {
  const { steps, held, marks } = from;
  const tile = grid.beyond(from.tile, direction);
  if (!tile) {
    if (costs.blocked === 0) return 'blocked';
    const position = { ...from, life: Math.max(0, from.life - costs.blocked) };
    return { position, happenings: [{ kind: 'bumped', amount: costs.blocked }] };
  }
  let life = from.life - costs.step;
  const happenings: Happening[] = [];
  for (const thing of present({ tile, marks })) {
    if (thing.type !== TYPE.hostile || life <= 0) continue;
    life -= costs.hit;
    happenings.push({ kind: 'attacked', thing, amount: costs.hit });
  }
  return { position: { tile, life: Math.max(0, life), steps: steps + 1, held, marks }, happenings };
}

function get({ inventory }: Settings, from: Position, named: Placed | undefined): Outcome | Objection {
  const thing = present(from).find((each) => (named ? each === named : canBeTaken(each)));
  if (!thing) return 'nothing-to-get';
  if (!canBeTaken(thing)) return thing.type === TYPE.key ? 'for-sale' : 'fixed';
  if (from.held.length >= inventory) return 'full';
  const { text, type, id } = thing;
  const position =
    type === TYPE.money
      ? { ...from, held: [...from.held, { text, type, id }], marks: { ...from.marks, gone: [...from.marks.gone, id] } }
      : { ...from, held: [...from.held, { text, type }] };
  return { position, happenings: [{ kind: 'took', thing }] };
}

function drop(from: Position, named: Thing | undefined): Outcome | Objection {
  const thing = named && heldLike(from, named);
  if (!thing) return 'not-held';
  const marks = thing.id === undefined ? from.marks : restored(from.marks, thing.id);
  const position = { ...from, held: without(from.held, thing), marks };
  return { position, happenings: [{ kind: thing.id === undefined ? 'dropped' : 'returned', thing }] };
}

function consume(
  { life: figures }: Settings,
  from: Position,
  kind: 'food' | 'drink',
  named: Thing | undefined,
): Outcome | Objection {
  const thing = named ? heldLike(from, named) : first(from.held, TYPE[kind]);
  if (!thing) return `no-${kind}`;
  if (thing.type !== TYPE[kind]) return `not-${kind}`;
  const life = Math.min(figures.most, from.life + figures[kind]);
  return {
    position: { ...from, life, held: without(from.held, thing) },
    happenings: [{ kind: kind === 'food' ? 'ate' : 'drank', thing, amount: life - from.life }],
  };
}

function kill({ life: figures }: Settings, from: Position, named: Placed | undefined): Outcome | Objection {
  const thing = present(from).find((each) => (named ? each === named : each.type === TYPE.hostile));
  if (!thing) return 'no-hostile';
  if (thing.type !== TYPE.hostile) return 'not-hostile';
  const using = from.held.find(isWeapon);
  const { [thing.id]: before = 0, ...wounds } = from.marks.wounds;
  if (using && (using.type === TYPE.deadly || before + 1 >= figures.hostile)) {
    const marks = { gone: [...from.marks.gone, thing.id], wounds };
    return { position: { ...from, marks }, happenings: [{ kind: 'killed', thing, using }] };
  }
  const marks = using ? { ...from.marks, wounds: { ...wounds, [thing.id]: before + 1 } } : from.marks;
  return {
    position: { ...from, marks, life: Math.max(0, from.life - figures.hit) },
    happenings: [
      { kind: using ? 'wounded' : 'missed', thing, using },
      { kind: 'attacked', thing, amount: figures.hit },
    ],
  };
}

function pay(from: Position): Outcome | Objection {
  if (!first(from.tile.things, TYPE.merchant)) return 'no-merchant';
  const using = first(from.held, TYPE.money);
  if (!using) return 'no-money';
  const { text, type } = first(from.tile.things, TYPE.key) ?? PLAIN_KEY;
  const thing = { text, type };
  return {
    position: { ...from, held: [...without(from.held, using), thing] },
    happenings: [{ kind: 'paid', thing, using }],
  };
}

function unlock(from: Position): Outcome | Objection {
  const [thing, using] = [first(from.tile.things, TYPE.locked), first(from.held, TYPE.key)];
  if (!thing) return 'no-lock';
  if (!using) return 'no-key';
  return { position: { ...from, held: without(from.held, using) }, happenings: [{ kind: 'won', thing, using }] };
}

/** Carries out one order. The run is lost if it leaves no life. */
export function act(board: Board, from: Position, order: Order): Outcome | Objection {
  switch (order.action) {
    case 'get':
      return get(board.settings, from, order.thing);
    case 'drop':
      return drop(from, order.thing);
    case 'eat':
      return consume(board.settings, from, 'food', order.thing);
    case 'drink':
      return consume(board.settings, from, 'drink', order.thing);
    case 'kill':
      return kill(board.settings, from, order.thing);
    case 'pay':
      return pay(from);
    case 'unlock':
      return unlock(from);
    default:
      return step(board, from, order.action);
  }
}
