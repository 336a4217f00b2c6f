import {
  isRefusal,
  objectDefOf,
  refuse,
  type Entity,
  type Job,
  type Refusal,
  type World,
} from '../../../engine/index.ts';
import type { BoardView } from '../../../protocol/board-view.ts';
import { plain } from '../../../protocol/text.ts';
import type { Game, MoveRules, Seat } from '../game.ts';
import type { TableMode, TableRecord } from '../records.ts';
import { Table, type Standpoint } from '../table.ts';
import { tableTrait } from '../traits.ts';
import type { Question } from './computer.ts';
import { callOff, forfeit, loseOnTime, startIfReady } from './course.ts';
import type { LoadRequest } from './loading.ts';
import { listMoves, tryMove } from './moving.ts';
import { packed, unpacked } from './scores.ts';
import { boardView } from './view.ts';

interface MatchJobs {
  readonly thinking: Job<Question>;
  readonly loading: Job<LoadRequest>;
}

/** A board game between the seats, whose position is the object's five values. */
export class Match extends Table {
  readonly game: Game;
  readonly costOfAbsence = 'After that, the game is lost.';
  readonly jobs: MatchJobs;

  constructor(world: World, board: Entity, game: Game, jobs: MatchJobs) {
    super(world, board);
    this.game = game;
    this.jobs = jobs;
  }

  get mode(): TableMode {
    const { playing, mode } = this.record;
    if (playing || !this.game.free) return 'rules';
    return mode ?? tableTrait.of(objectDefOf(this.world, this.board) ?? {}) ?? 'rules';
  }

  get rules(): MoveRules<unknown, unknown> {
    return (this.mode === 'free' && this.game.free) || this.game;
  }

  override get company(): string | undefined {
    return this.isPlaying ? this.names.join(' against ') : super.company;
  }

  /** The game's own state, which only the game looks into. */
  position(): { readonly state: unknown } | Refusal {
    const state = unpacked(this.game, { values: this.board.values, notes: this.record.notes });
    if (!isRefusal(state)) return { state };
    const template = `The values of {board} are not a position in {game}: ${plain(state.refused)}. Type "board reset" to start afresh.`;
    return refuse(template, { ...state.slots, board: this.board, game: this.game.name });
  }

  /** Runs a rule on the position, unless the board's values make none. */
  withPosition(rule: (state: unknown) => Refusal | void): Refusal | void {
    const position = this.position();
    return isRefusal(position) ? position : rule(position.state);
  }

  /** Puts a position on the board and begins a new turn. */
  setPosition(state: unknown, change: Partial<TableRecord>): void {
    const { values, notes } = packed(this.game, state);
    this.world.setValues(this.board, values);
    this.update({
      notes,
      turn: this.record.turn + 1,
      pending: undefined,
      result: undefined,
      takeBack: undefined,
      ...change,
    });
  }

  view(standpoint: Standpoint): BoardView | Refusal {
    const position = this.position();
    return isRefusal(position) ? position : boardView(this, position.state, standpoint);
  }

  whyClosed(): Refusal | undefined {
    const position = this.position();
    return isRefusal(position) ? position : undefined;
  }

  startIfReady(): boolean {
    return startIfReady(this);
  }

  release(): Refusal | void {
    return callOff(this);
  }

  lapse(seat: Seat): void {
    forfeit(this, seat);
  }

  move(actor: Entity, text: string): Refusal | void {
    return tryMove(this, actor, text);
  }

  listMoves(actor: Entity): Refusal | void {
    return listMoves(this, actor);
  }

  timeUp(): void {
    loseOnTime(this);
  }
}
