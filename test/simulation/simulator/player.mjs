// A random player. It knows the grammar of whatever commands it has, and takes its words from what it has just read.
const LINES_REMEMBERED = 12;
const HABITS = {
  town: ['get all', 'wear all', 'wake', 'stand', 'list', 'buy 1', 'flee', 'drop 3 coins', 'sell 1.', 'loot', 'look'],
  table: [
    'sit',
    'moves',
    'moves',
    'computer easy',
    'bet 10',
    'hit',
    'stay',
    'pull 1',
    'roll 10',
    'clock 1 1',
    'history 1',
  ],
  story: ['start', '1', '2', 'hint'],
  mine: ['drill', 'use down', 'use left', 'pickaxe', 'down', 'right', 'key enter', 'key d', 'key exit'],
};
/** What to try on the thing that an outing leads to, for which `%` stands. */
const PLANS = {
  object: [
    ['get %', 'eat %', 'wear %', 'drink'],
    ['drink %'],
    ['open %', 'get all from %'],
    ['sacrifice %'],
    ['use %'],
  ],
  mobile: [['kill %'], ['heal', 'exchange', 'list', 'buy 1', 'eat all'], ['talk to %', '1'], ['give 5 coins to %']],
};
const ODD_WORDS = ['all', 'me', 'on', 'off', '2.board', '-1', '{r', '\u001b[2J', 'é', '__proto__', 'armor', 'send'];
const SUMS = { plus: (a, b) => a + b, minus: (a, b) => a - b, times: (a, b) => a * b };

export class RandomPlayer {
  #screen = [];
  #news = '';
  #plan = [];

  constructor(engine, dice) {
    this.engine = engine;
    this.dice = dice;
  }

  read(lines) {
    this.#screen = [...this.#screen, ...lines].slice(-LINES_REMEMBERED);
    this.#news += `${lines.join('\n')}\n`;
  }

  meet({ id, kind }) {
    this.#plan = ['wake', ...this.dice.pick(PLANS[kind] ?? [[]]).map((line) => line.replace('%', `#${id}`))];
  }

  nextLine(world, body) {
    const { dice, engine } = this;
    if (this.#plan.length > 0) return this.#plan.shift();
    const obvious = this.#obviousReply();
    this.#news = '';
    if (obvious && !dice.oneIn(8)) return obvious;
    if (engine.modeOf(world, body) && dice.oneIn(2))
      return dice.pick(['1', 'next', 'done', '.', 'cancel', 'key escape']);

    const commands = engine.availableCommands(world, body);
    const local = commands.filter(({ layer }) => ['table', 'realm', 'things'].includes(layer));
    const isAtTable = local.some(({ layer }) => layer === 'table');
    const habits = HABITS[isAtTable ? 'table' : world.realmOf(body).name] ?? HABITS.town;
    const any = (choices) => this.#fill(world, body, dice.pick(dice.pick(choices).command.forms));
    const notSocial = commands.filter(({ layer }) => layer !== 'socials');
    const doors = world.roomOf(body).exits.filter(({ door }) => door);
    const roll = dice.below(20);
    if (roll < 6) return dice.pick(habits);
    if (roll < 8 && !isAtTable) return dice.pick(world.roomOf(body).exits)?.direction ?? 'home';
    if (roll < 11 && local.length > 0) return any(local);
    if (roll === 12 && doors.length > 0) return `${dice.pick(['open', 'close'])} ${dice.pick(doors).direction}`;
    if (roll === 11) return `${any(commands)};${any(notSocial)}`;
    return any(notSocial);
  }

  #obviousReply() {
    const moves = /can play (.+)\.$/m.exec(this.#news)?.[1].split(/,? /);
    if (moves) return `move ${this.dice.pick(moves)}`;
    const [, a, operation, b] = /What is (\d+) (plus|minus|times) (\d+)/.exec(this.#news) ?? [];
    if (operation) return `answer ${SUMS[operation](Number(a), Number(b))}`;
    if (/your turn/i.test(this.#news)) return 'moves';
    const suggested = [...this.#news.matchAll(/(?:[Tt]ry|[Tt]ype) "([^"]+)"/g)].map((match) => match[1]);
    return this.dice.oneIn(2) ? this.dice.pick(suggested) : undefined;
  }

  #fill(world, body, { verb, parts }) {
    const wanted = parts.filter(({ optional }) => !optional || this.dice.oneIn(2));
    const words = wanted.map((part) =>
      part.kind === 'literal' ? this.dice.pick(part.words) : this.#argument(world, body, part),
    );
    return [verb, ...words].join(' ');
  }

  #argument(world, body, { type, many }) {
    const { dice, engine } = this;
    if (type === 'direction') return dice.pick(engine.DIRECTIONS);
    if (type === 'number') return dice.pick([0, 1, 1, 2, 3, 10, 50, 1e9]);
    const name = () => engine.nameOf(world, dice.pick([...world.entities.online]));
    if (type === 'player') return name();
    const [carried, around] = [world.contents(body), world.contents(world.roomOf(body))];
    const thing = (things) => `#${(dice.pick(things) ?? body).id}`;
    if (['word', 'words', 'text'].includes(type)) {
      const read = () => dice.pick(this.#screen.join(' ').match(/[\w-]{3,}/g) ?? ODD_WORDS);
      return dice.pick([read, read, name, () => dice.pick(ODD_WORDS), () => thing([...carried, ...around])])();
    }
    if (many && dice.oneIn(4)) return 'all';
    if (type === 'carried') return thing(carried);
    if (type === 'here') return thing(around.filter(({ kind }) => kind !== 'object'));
    if (type === 'inside') return thing([...carried, ...around].flatMap((holder) => world.contents(holder)));
    return thing(type === 'lying' ? around : [...carried, ...around]);
  }
}
