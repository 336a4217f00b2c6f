import {
  Hook,
  isOnline,
  nameOf,
  objectDefOf,
  type Entity,
  type Place,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import type { BoardView } from '../../protocol/board-view.ts';
import type { TabletopView } from '../../protocol/tabletop-view.ts';
import { capitalise, listInWords, plain } from '../../protocol/text.ts';
import type { Seat } from './game.ts';
import { seatedAt, tableRecord, type TableRecord } from './records.ts';
import { gameTrait } from './traits.ts';

export const TOPIC = 'game';
export const COMPUTER = 'the computer';

/** All that makes one viewer's picture of a table differ from another's. */
export interface Standpoint {
  readonly seat: Seat | undefined;
  readonly flipped: boolean;
  readonly watching: boolean;
}

/**
 * An object, seen as the game that is played at it. It holds nothing: all is read from the world when asked for.
 * Seats, watchers, turn numbers and the clock are the same for every game. The course of play is a subclass's:
 * a `Match` is a board game between its seats, and `Rounds` are played for stakes against the house.
 */
export abstract class Table {
  abstract readonly game: { readonly name: string; readonly sides: readonly string[] };
  /** What becomes of a game in play whose player stays away. */
  abstract readonly costOfAbsence: string;
  readonly world: World;
  readonly board: Entity;

  constructor(world: World, board: Entity) {
    this.world = world;
    this.board = board;
  }

  abstract view(standpoint: Standpoint): BoardView | TabletopView | Refusal;
  abstract whyClosed(): Refusal | undefined;
  /** Someone has sat down, come back or gone. Says whether play has begun. */
  abstract startIfReady(): boolean;
  /** A seated player asks to go. A refusal keeps them. */
  abstract release(player: Entity): Refusal | void;
  /** The player of a seat in play is not coming back. */
  abstract lapse(seat: Seat): void;
  abstract move(actor: Entity, text: string): Refusal | void;
  abstract listMoves(actor: Entity): Refusal | void;
  /** The table's clock has run out. */
  abstract timeUp(): void;

  get record(): TableRecord {
    return (
      this.world.get(tableRecord, this.board) ?? {
        game: this.game.name,
        seats: this.game.sides.map(() => null),
        playing: false,
        turn: 0,
        moves: [],
        drawOffers: [],
      }
    );
  }

  update(change: Partial<TableRecord>): void {
    this.world.set(tableRecord, this.board, { ...this.record, ...change });
  }

  get isPlaying(): boolean {
    return this.record.playing;
  }

  get seats(): Seat[] {
    return [...this.game.sides.keys()];
  }

  sideOf(seat: Seat): string {
    return this.game.sides[seat] ?? `Player ${seat + 1}`;
  }

  playerIn(seat: Seat): Entity | undefined {
    const id = this.record.seats[seat];
    return typeof id === 'number' ? this.world.entity(id) : undefined;
  }

  /** Undefined for an empty seat. */
  nameIn(seat: Seat): string | undefined {
    if (this.record.computer?.seat === seat) return COMPUTER;
    const player = this.playerIn(seat);
    return player && plain(nameOf(this.world, player));
  }

  seatOf(player: Entity): Seat | undefined {
    const seat = this.record.seats.indexOf(player.id);
    return seat < 0 ? undefined : seat;
  }

  get players(): Entity[] {
    return this.seats.flatMap((seat) => this.playerIn(seat) ?? []);
  }

  get names(): string[] {
    return this.seats.flatMap((seat) => this.nameIn(seat) ?? []);
  }

  get freeSeats(): Seat[] {
    return this.seats.filter((seat) => this.nameIn(seat) === undefined);
  }

  /** "Ada and Bo seated", or nothing. */
  get company(): string | undefined {
    const { names } = this;
    return names.length > 0 ? `${listInWords(names)} seated` : undefined;
  }

  /** "Checkers", or "Checkers, table 2". */
  get heading(): string {
    const { number } = this;
    return `${capitalise(this.game.name)}${number === undefined ? '' : `, table ${number}`}`;
  }

  get isCarried(): boolean {
    return typeof this.board.place !== 'string';
  }

  /** In the board's room, and not offline. */
  isPresent(character: Entity): boolean {
    return character.place === this.board.place && (character.kind !== 'player' || isOnline(this.world, character));
  }

  /** Its place among the boards of its room, from 1, where there are several. */
  get number(): number | undefined {
    const tables = tablesIn(this.world, this.board.place);
    return tables.length > 1 ? tables.findIndex(({ board }) => board === this.board) + 1 : undefined;
  }
}

/** Each game answers for the objects that carry its name. */
export const tableFor = new Hook<{ readonly name: string; readonly board: Entity }, Table>();

export function tableOf(world: World, board: Entity | undefined): Table | undefined {
  const def = board && objectDefOf(world, board);
  const name = def && gameTrait.of(def);
  return board && name !== undefined ? world.ask(tableFor, { name, board }) : undefined;
}

/** A crowd costs one comparison a head. */
export function tablesIn(world: World, place: Place): Table[] {
  const tables: Table[] = [];
  for (const entity of world.contents(place)) {
    const table = entity.kind === 'object' && tableOf(world, entity);
    if (table) tables.push(table);
  }
  return tables;
}

/** Where the player has a seat, which may be in another room. */
export function ownTable(world: World, player: Entity): Table | undefined {
  const id = world.get(seatedAt, player);
  return id === undefined ? undefined : tableOf(world, world.entity(id));
}

/** The tables at which someone is seated, oldest first. */
export function liveTables(world: World): Table[] {
  const boards = new Set(world.ownersOf(seatedAt).flatMap((player) => world.get(seatedAt, player) ?? []));
  return [...boards].toSorted((a, b) => a - b).flatMap((id) => tableOf(world, world.entity(id)) ?? []);
}
