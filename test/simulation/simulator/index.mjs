// Random players, reloads, dropped links and restarts, on the real engine and a real database in memory. It takes the
// server's modules as `parts`, so that the tests can run it on the sources and `npm run simulate` on the build.
import { isDeepStrictEqual } from 'node:util';
import Database from 'better-sqlite3';
import { randomReload } from './edits.mjs';
import { allCoins, fortuneOf, misplaced, unsaved } from './invariants.mjs';
import { RandomPlayer } from './player.mjs';

const NAMES = ['Ada', 'Bob', 'Cyd', 'Dot', 'Eli', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jon', 'Kit', 'Lou'];
const CLASSES = ['warrior', 'mage', 'cleric', 'thief'];
const SKILLS = ['armor', 'sword', 'kick', 'bash', 'trip', 'sneak', 'hide', 'steal', 'peek', 'recall', 'berserk'];
const ONLY_MOVES_COINS = /^(?:drop|put) [^;]*$/;
/** One pulse in so many. */
const ODDS = { line: 2, outing: 60, drop: 400, comeBack: 20, reload: 150, restart: 250, check: 100 };

class Simulation {
  transcript = [];
  faults = [];
  counts = { lines: 0, reloads: 0, drops: 0, restarts: 0 };
  /** The commands that were carried out, rather than refused. */
  commands = new Set();
  realms = new Set();

  constructor(parts, { rules, areas, seed, reopens, odds }) {
    Object.assign(this, { parts, engine: parts.engine, rules, areas, reopens, odds: { ...ODDS, ...odds } });
    this.dice = parts.engine.Dice.seeded(seed + 1);
    this.database = new Database(':memory:');
    parts.migrate(this.database, 0);
    this.write = parts.prepareWriting(this.database);
    this.#open(areas, parts.engine.freshWorld(seed));
    this.players = NAMES.map((name, index) => this.#arrive(name, index));
  }

  step() {
    const { dice, engine } = this;
    for (const player of this.players) {
      const body = this.world.entity(player.id);
      if (!engine.isOnline(this.world, body)) {
        if (dice.oneIn(this.odds.comeBack)) this.#connect(player, 'login');
      } else if (dice.oneIn(this.odds.drop)) {
        this.counts.drops += 1;
        engine.disconnect(this.world, body, dice.pick(['quit', 'dropped']));
      } else if (dice.oneIn(this.odds.outing)) this.#outing(player, body);
      else if (dice.oneIn(this.odds.line) && !engine.isBusy(this.world, body)) this.#type(player, body);
      this.#deliver();
    }
    this.world.pulse();
    engine.doJobsNow(this.world);
    if (dice.oneIn(this.odds.reload)) this.#reload();
    this.#commit();
    if (dice.oneIn(this.odds.check)) this.check();
    if (dice.oneIn(this.odds.restart)) this.#restart();
  }

  check() {
    this.faults.push(...misplaced(this.world), ...unsaved(this.world, this.parts.readWorld(this.database)));
  }

  #open(areas, saved) {
    const settings = { 'combat.pvp': true };
    const onFault = (error) => this.faults.push(error.stack);
    this.world = this.engine.openWorld({ rules: this.rules, areas, saved, settings, onFault });
  }

  #arrive(name, index) {
    const { world, engine, parts } = this;
    const body = engine.createPlayer(world, name, index === 0 ? 'admin' : 'player');
    const player = { name, id: body.id, mind: new RandomPlayer(engine, this.dice) };
    this.#connect(player, 'login');
    engine.handleInput(world, body, `choose class ${CLASSES[index % CLASSES.length]}`);
    parts.setLevel(world, body, 1 + this.dice.below(30));
    parts.adjustCondition(world, body, { full: -30 });
    parts.updateProfile(world, body, { skills: Object.fromEntries(SKILLS.map((skill) => [skill, 75])) });
    return player;
  }

  #connect(player, how) {
    const body = this.world.entity(player.id);
    player.typist = new this.parts.Typist(this.world, body);
    this.engine.connect(this.world, body, how);
  }

  /** A random walk alone would seldom find a shop, a game or company. */
  #outing({ mind }, body) {
    const { world, dice, engine } = this;
    const about = [...world.entities.all()].filter(({ place }) => world.atlas.rooms.get(String(place)));
    const wanted = dice.pick([
      ({ def }) => def.startsWith('games:'),
      ({ def }) => def.startsWith('games:'),
      (thing) => this.parts.isShopkeeper(world, thing),
      (thing) => engine.mobileDefOf(world, thing)?.flags?.includes('healer'),
      (thing) => ['food', 'fountain'].includes(engine.objectDefOf(world, thing)?.type),
      (thing) => engine.objectDefOf(world, thing)?.portable,
      ({ kind }) => kind === 'mobile',
      ({ kind }) => kind === 'object',
    ]);
    const sight = dice.oneIn(3) ? undefined : dice.pick(about.filter(wanted).toSorted((a, b) => a.id - b.id));
    const room = sight ? world.roomOf(sight) : world.atlas.startOf(dice.pick([...world.atlas.areas.values()]));
    if (room) world.attempt(() => engine.travel(world, body, room));
    if (sight) mind.meet(sight);
  }

  #type({ name, mind, typist }, body) {
    const { world, engine, parts } = this;
    if (typist.hasMore) return typist.next();
    const line = mind.nextLine(world, body);
    const command = !engine.modeOf(world, body) && engine.findCommand(world, body, line.split(' ')[0]);
    const coins = ONLY_MOVES_COINS.test(line) && command === world.rules.core.exact(command?.verb);
    const before = coins && allCoins(parts, world);
    this.transcript.push(`${name}> ${line}`);
    this.counts.lines += 1;
    this.realms.add(world.realmOf(body).name);
    typist.begin(line);
    engine.promptFor(world, body);
    const wasRefused = this.#deliver().some(({ view }) => view.topic === 'refusal');
    if (command && !wasRefused) this.commands.add(command);
    if (coins && allCoins(parts, world) !== before) this.faults.push(`"${line}" made or lost coins`);
  }

  #deliver() {
    const { renderView, PLAIN_DISPLAY } = this.parts;
    const deliveries = this.world.takeDeliveries();
    for (const { to, view } of deliveries) {
      const lines = renderView(view, { ...PLAIN_DISPLAY, reader: true });
      const text = [...lines, ...renderView(view, PLAIN_DISPLAY)].join('\n');
      if (text.includes('\u001b') || /\bundefined\b|\bNaN\b|\[object /.test(text)) this.faults.push(`shown: ${text}`);
      const readers = this.players.filter(({ id }) => to.includes(id));
      for (const { mind } of readers) mind.read(lines);
      this.transcript.push(`  ${readers.map(({ name }) => name).join(', ')}: ${lines.join(' / ')}`);
    }
    return deliveries;
  }

  #commit() {
    this.#deliver();

    this.write({ world: this.world.takeChanges() });
  }

  #reload() {
    const { world, engine } = this;
    const { areas, removed } = randomReload(this.dice, this.areas, world.atlas.areas);
    const plan = engine.planReload(world.atlas, areas, removed);
    const inTown = this.players
      .map(({ id }) => world.entity(id))
      .filter((body) => world.realmOf(body).name === engine.DEFAULT_REALM);
    const held = inTown.flatMap((body) => world.contents(body));
    this.transcript.push(`reload: ${engine.describePlan(plan).join(' ')}`);
    this.counts.reloads += 1;
    world.attempt(() => engine.applyReload(world, plan));
    this.faults.push(...misplaced(world));
    for (const { id, def } of held) if (!world.entity(id)) this.faults.push(`a reload took ${def} from its holder`);
  }

  /** Without `reopens`, everybody is only cut off and brought back: all else that a restart does must make no difference. */
  #restart() {
    const { engine, parts } = this;
    const fortunes = () => this.players.map(({ id }) => fortuneOf(parts, this.world, this.world.entity(id)));
    const before = fortunes();
    const online = this.players.filter(({ id }) => engine.isOnline(this.world, this.world.entity(id)));
    this.transcript.push('restart');
    this.counts.restarts += 1;
    if (this.reopens) this.#open([...this.world.atlas.areas.values()], parts.readWorld(this.database));
    else for (const { id } of online) engine.disconnect(this.world, this.world.entity(id), 'restart');
    this.world.takeDeliveries();
    for (const player of online) this.#connect(player, 'reattach');
    fortunes().forEach((after, index) => {
      const change = `from ${JSON.stringify(before[index])} to ${JSON.stringify(after)}`;
      if (!isDeepStrictEqual(after, before[index])) this.faults.push(`a restart changed ${NAMES[index]} ${change}`);
    });
  }
}

function play(parts, { pulses, ...setup }) {
  const run = new Simulation(parts, setup);
  try {
    for (let pulse = 0; pulse < pulses && run.faults.length === 0; pulse++) run.step();
    if (run.faults.length === 0) run.check();
  } catch (error) {
    run.faults.push(error.stack);
  }
  run.saved = parts.readWorld(run.database);
  run.database.close();
  return run;
}

function firstDifference(restarted, steady) {
  const rows = ({ transcript, saved }) => [...transcript, saved.counters, ...saved.entities, ...saved.states];
  const [ours, theirs] = [rows(restarted), rows(steady)];
  const index = [...ours, undefined].findIndex((row, at) => !isDeepStrictEqual(row, theirs[at]));
  if (index < 0) return undefined;
  const [one, other] = [ours[index], theirs[index]].map((row) => JSON.stringify(row));
  const leadUp = restarted.transcript.slice(0, index).slice(-8).join('\n');
  return `a restart changed the run after:\n${leadUp}\nwith restarts: ${one}\nwithout: ${other}`;
}

/** Plays the seed twice, with and without going through the database, and gives the first run and its `failure`, if any. */
export function simulate(parts, setup) {
  const run = play(parts, { ...setup, reopens: true });
  const cause =
    run.faults.length > 0
      ? `${run.faults[0]}\nafter:\n${run.transcript.slice(-8).join('\n')}`
      : firstDifference(run, play(parts, { ...setup, reopens: false }));
  const again = `npm run simulate -- --seed ${setup.seed} --pulses ${setup.pulses}`;
  return Object.assign(run, { failure: cause && `Seed ${setup.seed} fails (${again}): ${cause}` });
}
