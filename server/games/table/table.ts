import {
  isOnline,
  isRefusal,
  nameOf,
  objectDefOf,
  refuse,
  type Entity,
  type Place,
  type Refusal,
  type Values,
  type World,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { gameNamed, type Game, type MoveRules, type Seat } from './game.ts';
import { seatedAt, tableRecord, type TableMode, type TableRecord } from './records.ts';
import { gameTrait, tableTrait } from './traits.ts';

/** A board, seen as the game that is played on it. It holds nothing: all is read from the world when asked for. */
export class Table {
  readonly world: World;
  readonly board: Entity;
  readonly game: Game;

  constructor(world: World, board: Entity, game: Game) {
    this.world = world;
    this.board = board;
    this.game = game;
  }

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

  get mode(): TableMode {
    const { playing, mode } = this.record;
    if (playing || !this.game.free) return 'rules';
    return mode ?? tableTrait.of(objectDefOf(this.world, this.board) ?? {}) ?? 'rules';
  }

  get rules(): MoveRules<unknown, unknown> {
    return (this.mode === 'free' && this.game.free) || this.game;
  }

  /** The game's own state, which only the game looks into. */
  position(values: Values = this.board.values): { readonly state: unknown } | Refusal {
    const state = values.every((value) => value === 0) ? this.game.start : this.game.unpack(values);
    if (!isRefusal(state)) return { state };
    const template = `The values of {board} are not a position in {game}: ${plain(state.refused)}. Type "board reset" to start afresh.`;
    return refuse(template, { ...state.slots, board: this.board, game: this.game.name });
  }

  /** Puts a position on the board and begins a new turn. */
  setPosition(state: unknown, change: Partial<TableRecord>): void {
    this.world.setValues(this.board, this.game.pack(state));
    this.update({ turn: this.record.turn + 1, pending: undefined, result: undefined, ...change });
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

  nameIn(seat: Seat): string | undefined {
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

export function gameOf(world: World, entity: Entity): Game | undefined {
  const def = objectDefOf(world, entity);
  const name = def && gameTrait.of(def);
  return name === undefined ? undefined : world.ask(gameNamed, { name });
}

export function tableOf(world: World, entity: Entity | undefined): Table | undefined {
  const game = entity && gameOf(world, entity);
  return game && new Table(world, entity, game);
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
