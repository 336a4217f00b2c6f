import { minutes, notify, refuse, seconds, type Entity, type Refusal, type World } from '../../../engine/index.ts';
import type { TabletopView } from '../../../protocol/tabletop-view.ts';
import { counted, listInWords } from '../../../protocol/text.ts';
import { holdTimer } from '../absence.ts';
import { tableClock } from '../clock.ts';
import type { Seat } from '../game.ts';
import { placeStake, settleStake, stake, vacate } from '../seats.ts';
import { announce, refreshPanels, showPosition } from '../showing.ts';
import { Table, TOPIC, type Standpoint } from '../table.ts';
import type { RoundGame } from './game.ts';
import { tabletopView } from './view.ts';

/** Rounds against the house: those who have bet are dealt in, act in turn, and are paid. Seats outlast a round. */
export class Rounds extends Table {
  readonly game: RoundGame;
  readonly costOfAbsence = 'The round goes on meanwhile, and any winnings are paid.';

  constructor(world: World, board: Entity, game: RoundGame) {
    super(world, board);
    this.game = game;
  }

  /** The round in play, or else the last one. */
  get round(): { readonly state: unknown } | undefined {
    const { notes } = this.record;
    return notes === undefined ? undefined : { state: this.game.schema.parse(notes) };
  }

  get seatOnTurn(): Seat | undefined {
    const { round } = this;
    return round && this.isPlaying ? this.game.turn(round.state) : undefined;
  }

  stakeIn(seat: Seat): number | undefined {
    const player = this.playerIn(seat);
    return player && this.world.get(stake, player);
  }

  view(standpoint: Standpoint): TabletopView {
    return tabletopView(this, standpoint);
  }

  whyClosed(): Refusal | undefined {
    return this.game.whyClosed(this.world);
  }

  bet(actor: Entity, amount: number): Refusal | void {
    const { world, board, game } = this;
    if (this.isPlaying) return refuse('Wait for this round to end.');
    if (world.get(stake, actor) !== undefined) return refuse('{Actor} {have} already bet.');
    const refusal = this.whyClosed() ?? game.whyBadStake(amount) ?? placeStake(world, actor, amount);
    if (refusal) return refusal;
    announce(this, '{Actor} {bet} {coins}{where}.', { actor, coins: counted(amount, 'coin') });
    if (this.startIfReady()) return;
    if (world.remaining(tableClock, board) === undefined)
      world.after(seconds(game.patience.seconds), tableClock, board);
    const slots = { seconds: game.patience.seconds };
    world.reply(actor, 'The round starts when everyone has bet, or within {seconds} seconds.', slots, TOPIC);
    refreshPanels(this);
  }

  startIfReady(): boolean {
    const present = this.players.filter((player) => this.isPresent(player));
    const allHaveBet = present.length > 0 && present.every((player) => this.world.get(stake, player) !== undefined);
    return !this.isPlaying && allHaveBet && this.#deal();
  }

  release(player: Entity): Refusal | void {
    if (!this.isPlaying || this.world.get(stake, player) === undefined) return;
    return refuse("{Actor} {are} in this round until it ends. On {actor's} turn, type {words}.", { words: this.words });
  }

  /** A stake in play stays until the round has settled it, which the table's clock sees to. */
  lapse(seat: Seat): void {
    const player = this.playerIn(seat);
    if (player && this.stakeIn(seat) !== undefined) this.world.after(minutes(1), holdTimer, player);
    else if (player) vacate(this.world, player);
  }

  /** The moves, ready for a sentence. */
  get words(): string {
    return listInWords(
      this.game.moves.map(({ word }) => `"${word}"`),
      'or',
    );
  }

  move(actor: Entity, text: string): Refusal | void {
    const { round, seatOnTurn } = this;
    const word = text.toLowerCase();
    const seat = this.seatOf(actor);
    if (!round || seatOnTurn === undefined) return refuse('No round is being played. Type "bet 10" to start one.');
    if (seat === undefined || this.stakeIn(seat) === undefined) return refuse('{Actor} {are} not in this round.');
    if (seat !== seatOnTurn)
      return refuse("It is not {actor's} turn. {Name} is to play.", { name: this.nameIn(seatOnTurn) ?? 'someone' });
    if (!this.game.moves.some((move) => move.word === word)) return refuse('Type {words}.', { words: this.words });
    this.#play(round.state, seat, word);
  }

  listMoves(actor: Entity): void {
    const words = this.isPlaying ? this.words : '"bet" and an amount';
    this.world.reply(actor, 'The moves now are {words}.', { words }, TOPIC);
  }

  timeUp(): void {
    const { round, seatOnTurn } = this;
    if (!round || seatOnTurn === undefined) return void this.#deal();
    announce(this, 'Time is up for {name}{where}.', { name: this.playerIn(seatOnTurn) ?? this.sideOf(seatOnTurn) });
    this.#play(round.state, seatOnTurn, this.game.patience.move);
  }

  #deal(): boolean {
    const stakes = this.seats.map((seat) => this.stakeIn(seat) ?? null);
    if (stakes.every((amount) => amount === null)) return false;
    const names = this.seats.map((seat) => this.nameIn(seat) ?? '');
    this.update({ playing: true, score: { names, result: 'unfinished' } });
    announce(this, 'The dealer deals{where}.');
    this.#carryOn(this.game.deal(stakes, this.world.dice));
    return true;
  }

  #play(state: unknown, seat: Seat, word: string): void {
    const next = this.game.play(state, word);
    const actor = this.playerIn(seat) ?? this.sideOf(seat);
    announce(this, `{Actor} {${word}}{where}: {what}.`, { actor, what: this.game.narrate(next, seat) });
    this.#carryOn(next);
  }

  #carryOn(state: unknown): void {
    const { world, board, game } = this;
    const playing = game.turn(state) !== undefined;
    this.update({ notes: state, playing, turn: this.record.turn + 1 });
    if (playing) world.after(seconds(game.patience.seconds), tableClock, board);
    else world.cancel(tableClock, board);
    if (!playing) for (const seat of this.seats) this.#settle(state, seat);
    showPosition(this);
  }

  #settle(state: unknown, seat: Seat): void {
    const [actor, staked] = [this.playerIn(seat), this.stakeIn(seat)];
    if (!actor || staked === undefined) return;
    const gain = this.game.payout(state, seat) - staked;
    settleStake(this.world, actor, staked + gain);
    const verb = gain > 0 ? 'win' : gain < 0 ? 'lose' : 'keep';
    const coins = counted(Math.abs(gain) || staked, 'coin');
    announce(this, `{Actor} {${verb}} {coins}{where}.`, { actor, coins });
    if (!this.isPresent(actor))
      notify(this.world, actor, `Your round of ${this.game.name} is over. You ${verb} ${coins}.`);
  }
}
