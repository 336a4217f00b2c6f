import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Dice } from '../../dist/server/engine/dice.js';
import { CHESS_PLAYERS, movePiece, position, trade, TRADERS } from './actions.mjs';
import { carried, census, miscounted } from './census.mjs';
import { explain, Ledger } from './ledger.mjs';
import { Player } from './player.mjs';
import { Victim } from './victim.mjs';

const MOST_ACTIONS_BEFORE_KILL = 80;
const LONGEST_FUSE_MS = 8;
const LONGEST_GAME_MOVES = 40;
const NOTHING = [];

/** One world, its players, and a ledger of all that they have been told. */
export class Trial {
  #dice;
  #tally;
  #ledger = new Ledger();
  #players = [...TRADERS, ...Object.values(CHESS_PLAYERS)].map((name) => new Player(name));
  /** By player, the action that has had no reply yet. */
  #underWay = new Map();
  /** By name, the acknowledged actions since the last check that others could see. */
  #deeds = new Map();
  #fen = '';
  #startMs = 0;

  constructor({ dataFolder, seed, tally }) {
    this.server = new Victim(dataFolder, seed);
    this.#dice = Dice.seeded(seed);
    this.#tally = tally;
  }

  async begin() {
    await this.#start();
    for (const player of this.#players.slice(0, TRADERS.length)) await player.ask('get hoard', /in your purse/);
    await this.#sitDown();
  }

  /**
   * Plays, kills the `world` or `both` processes in the middle of it, and checks all once they are back. Throws if
   * anything is amiss. `whileDown` is called while neither process runs.
   */
  async crash(kind, { actions = this.#dice.between(1, MOST_ACTIONS_BEFORE_KILL), again = false, whileDown } = {}) {
    await this.#playUntil(actions, () => (kind === 'both' ? this.server.killBoth() : this.server.killWorld()));
    this.#tally.kills[kind]++;
    if (kind === 'both') {
      await Promise.all([this.server.exited, ...this.#players.map((player) => player.closed)]);
      whileDown?.();
      await this.#start();
    } else await this.#awaitWorld(again);
    this.#judge(await this.#survey(), { isVerdictOwed: kind === 'world' });
  }

  /** The same, but commits fail in place of a kill, and for `lastsMs` after everyone has been told so. */
  async failToSave(blockage, { actions = this.#dice.between(1, MOST_ACTIONS_BEFORE_KILL), lastsMs = 0 } = {}) {
    let clear;
    await this.#playUntil(actions, () => {
      clear = blockage(this.server.dataFolder);
      return Promise.all(this.#players.map((player) => player.until('cannot save')));
    });
    await sleep(lastsMs);
    clear();
    this.#tally.failedSaves++;
    await Promise.all(this.#players.map((player) => player.until('is back')));
    this.#judge(await this.#survey(), { isVerdictOwed: true });
    await this.server.findWorld();
  }

  async #start() {
    const began = performance.now();
    await this.server.start();
    this.#startMs = performance.now() - began;
    await Promise.all(this.#players.map((player) => player.connect(this.server.webPort)));
  }

  async #awaitWorld(killsAgain) {
    await this.server.findWorld();
    if (!killsAgain) return;
    await sleep(this.#dice.between(0, Math.ceil(this.#startMs)));
    this.server.killWorld();
    this.#tally.kills.starting++;
    await this.server.findWorld();
  }

  async #sitDown() {
    const [white, black] = this.#players.slice(TRADERS.length);
    await white.ask('sit white', /^You sit/);
    await black.ask('sit black', /^You sit/);
    this.#open(await this.#survey());
  }

  #open(found) {
    this.#ledger = found;
    this.#underWay.clear();
    this.#deeds.clear();
    for (const player of this.#players) player.witnessed.clear();
  }

  /** Everyone acts as fast as replies come, and goes on acting while the fuse burns. */
  async #playUntil(actions, kill) {
    if (Number(this.#fen.split(' ').at(-1)) > LONGEST_GAME_MOVES) {
      await this.#players.at(-1).ask('resign', /resign/);
      await this.#sitDown();
    }
    const killed = new AbortController();
    const { signal } = killed;
    const strike = async () => {
      try {
        await kill();
      } finally {
        killed.abort();
      }
    };
    let left = actions;
    let fuse = Promise.resolve();
    const light = async () => {
      const isAimed = this.#dice.pick([true, false]);
      await (isAimed ? nextTurn() : sleep(this.#dice.between(0, LONGEST_FUSE_MS)));
      await (isAimed ? this.server.ambush(strike) : strike());
    };
    const play = async (player) => {
      while (!signal.aborted) {
        const action = this.#choose(player);
        if (!action) {
          await sleep(1);
          continue;
        }
        this.#underWay.set(player, action);
        player.type(action.line);
        if (--left === 0) fuse = light();
        const reply = await player.reply(action.done, signal);
        if (reply) this.#acknowledge(player, reply);
      }
    };
    await Promise.all(this.#players.map(play)).finally(() => killed.abort());
    await fuse;
  }

  #choose({ name }) {
    const taken = new Set([...this.#underWay.values()].flatMap(({ locks }) => locks));
    if (!TRADERS.includes(name)) return taken.has('the board') ? undefined : movePiece(name, this.#fen, this.#dice);
    const action = trade(name, this.#ledger, this.#dice);
    return action && !action.locks.some((lock) => taken.has(lock)) ? action : undefined;
  }

  #acknowledge(player, reply) {
    const { kind, changes, chosen, isQuiet, fen } = this.#underWay.get(player);
    this.#underWay.delete(player);
    this.#ledger.add(changes[chosen?.(reply) ?? 0]);
    this.#fen = fen ?? this.#fen;
    if (!isQuiet) this.#deeds.set(player.name, (this.#deeds.get(player.name) ?? 0) + 1);
    this.#tally.note(kind, 'acknowledged');
  }

  /** What is so now, by the running world's word and by the database's. The two must agree on what is carried. */
  async #survey() {
    // A line that the gateway still held runs first, and may give to anyone.
    await Promise.all(this.#players.map((player) => player.ask('purse', /^You have/)));
    const answers = await Promise.all(
      this.#players.map(async (player) => ({
        name: player.name,
        purse: await player.ask('purse', /^You have/),
        inventory: await player.ask('inventory', /^You are carrying|^You are not carrying|^You carry/),
      })),
    );
    const fen = await this.#players.at(-1).ask('board fen', /^(\w+\/){7}/);
    const stored = census(this.server.dataFolder);
    const shown = answers.flatMap(({ name, inventory }) => carried(name, inventory));
    const inHands = stored.filter(([entry]) => answers.some(({ name }) => entry.endsWith(` with ${name}`)));
    const faults = [...miscounted(stored), ...new Ledger(inHands).differences(new Ledger(shown))];
    if (faults.length > 0) throw new Error(faults.join('\n'));
    this.#fen = fen;
    const purses = answers.map(({ name, purse }) => [`coins of ${name}`, Number(purse.replaceAll(/\D/g, ''))]);
    return new Ledger([...stored, ...purses, [position(fen), 1]]);
  }

  /** What an unanswered line may have done, given all that anyone was told of it. */
  #doubtAbout(player, { line, changes }, isVerdictOwed) {
    const { name, heard } = player;
    const wasSeen = this.#players.some(({ witnessed }) => witnessed.get(name) > (this.#deeds.get(name) ?? 0));
    const isDenied = heard.some((text) => text.includes('did not take effect'));
    const isConfirmed = heard.some((text) => text.includes('did take effect'));
    if (isVerdictOwed && !isDenied && !isConfirmed) throw new Error(`${name} never heard what became of "${line}".`);
    if (isDenied && wasSeen) throw new Error(`${name} was told that "${line}" had no effect, but others saw it.`);
    if (isDenied) return [NOTHING];
    return isConfirmed || wasSeen ? changes : [NOTHING, ...changes];
  }

  #judge(found, { isVerdictOwed }) {
    const fen = this.#fen;
    for (const [player, { done, line }] of this.#underWay) {
      const reply = player.heard.find((text) => done.test(text));
      if (reply && player.heard.some((text) => text.includes('did not take effect')))
        throw new Error(`${player.name} was told both that "${line}" was done and that it was not.`);
      if (reply) this.#acknowledge(player, reply);
    }
    this.#fen = fen;
    const cutOff = [...this.#underWay];
    const doubts = cutOff.map(([player, action]) => this.#doubtAbout(player, action, isVerdictOwed));
    const { changes, differences } = explain(this.#ledger, doubts, found);
    if (differences.length > 0) {
      const lines = cutOff.map(
        ([{ name, heard }, { line }]) => `${name} typed "${line}" and heard: ${heard.join(' | ')}`,
      );
      throw new Error(['The world is not as the players were told.', ...differences, ...lines].join('\n'));
    }
    cutOff.forEach(([, { kind }], index) =>
      this.#tally.note(kind, changes[index] === NOTHING ? 'cut off, did not' : 'cut off, happened'),
    );
    if (isVerdictOwed) this.#tally.verdicts += cutOff.length;
    this.#open(found);
  }
}
