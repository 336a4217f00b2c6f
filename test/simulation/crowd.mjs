// Random players in a living world. It takes the engine and the rules as arguments, so that the tests can run it on
// the sources and the benchmark on the build.
import { misplaced } from './simulator/invariants.mjs';

const VERBS_ALONE = [
  'look',
  'get all',
  'wear all',
  'rest',
  'sleep',
  'stand',
  'stand',
  'stand',
  'flee',
  'recall',
  'list',
  'loot',
  'score',
  'equipment',
  'kick',
  'bash',
  'trip',
  'disarm',
  'berserk',
  'dirt',
  'hide',
  'sneak',
  'scan',
  'drink',
  'outfit',
  'heal',
  'practice',
  'affects',
];
const ON_CHARACTERS = [
  'kill',
  'kill',
  'consider',
  'look',
  'follow',
  'group',
  'backstab',
  'rescue',
  'steal coins',
  'give 3 coins to',
  'zap',
];
const ON_OBJECTS = [
  'get',
  'drop',
  'wear',
  'remove',
  'wield',
  'hold',
  'eat',
  'drink',
  'fill',
  'quaff',
  'recite',
  'sacrifice',
  'sell',
  'value',
  'open',
  'get all from',
  'sit on',
  'enter',
  'pick',
  'brandish',
];
const SPELLS = [
  'armor',
  'fireball',
  'cure light',
  'sleep',
  'charm person',
  'teleport',
  'poison',
  'invisibility',
  'earthquake',
  'create food',
];
const CLASSES = ['warrior', 'mage', 'cleric', 'thief'];

function lineFor({ world, dice, player }) {
  const room = world.roomOf(player);
  const around = [...world.contents(room), ...world.contents(player)];
  const some = (kinds) => `#${(dice.pick(around.filter(({ kind }) => kinds.includes(kind))) ?? player).id}`;
  const way = dice.pick(room.exits)?.direction ?? 'home';
  return dice.pick([
    () => way,
    () => way,
    () => way,
    () => `open ${way}`,
    () => dice.pick(VERBS_ALONE),
    () => dice.pick(VERBS_ALONE),
    () => `${dice.pick(ON_CHARACTERS)} ${some(['mobile', 'player'])}`,
    () => `${dice.pick(ON_OBJECTS)} ${some(['object'])}`,
    () => `${dice.pick(ON_OBJECTS)} ${some(['object'])}`,
    () => `buy ${1 + dice.below(3)}.${dice.pick('abcdlps'.split(''))}`,
    () => `cast '${dice.pick(SPELLS)}' ${some(['mobile', 'player'])}`,
  ])();
}

/** Gives the faults, and the number of entities at the end of each of `samples` equal stretches. */
export function simulate({
  engine,
  rules,
  setLevel,
  updateProfile,
  areas,
  seed,
  players: count,
  minutes,
  samples,
  secondsBetweenLines,
}) {
  const faults = [];
  const world = engine.openWorld({
    rules,
    areas,
    saved: engine.freshWorld(seed),
    settings: { 'world.start': 'random' },
    onFault: (error) => faults.push(error.stack),
  });
  const dice = engine.Dice.seeded(seed + 1);
  const players = Array.from({ length: count }, (_, index) => {
    const player = engine.createPlayer(
      world,
      `Player${'abcdefghij'[index % 10]}${'abcdefghij'[Math.floor(index / 10) % 10]}`,
      'player',
    );
    engine.connect(world, player, 'login');
    engine.handleInput(world, player, `choose class ${CLASSES[index % CLASSES.length]}`);
    setLevel(world, player, 1 + dice.below(40));
    const taught = [
      ...SPELLS.map((name) => name.replace(' ', '-')),
      'sword',
      'kick',
      'bash',
      'trip',
      'disarm',
      'backstab',
      'steal',
      'recall',
    ];
    updateProfile(world, player, { skills: Object.fromEntries(taught.map((name) => [name, 75])) });
    return player;
  });

  const populations = [];
  const pulses = engine.minutes(minutes);
  const odds = engine.seconds(secondsBetweenLines);
  let lines = 0;
  for (let pulse = 1; pulse <= pulses && faults.length === 0; pulse++) {
    for (const player of players) {
      if (!dice.oneIn(odds) || engine.isBusy(world, player)) continue;
      // Left alone, they would all drift to the temple where the dead wake.
      if (dice.oneIn(300))
        engine.travel(world, player, dice.pick(dice.pick(areas.filter(({ rooms }) => rooms.length > 0)).rooms));
      else engine.handleInput(world, player, lineFor({ world, dice, player }));
      lines += 1;
    }
    world.pulse();
    world.takeDeliveries();
    world.takeChanges();
    if (pulse % (pulses / samples) !== 0) continue;
    faults.push(...misplaced(world));
    const all = [...world.entities.all()];
    populations.push({
      creatures: all.filter(({ kind }) => kind === 'mobile').length,
      objects: all.filter(({ kind }) => kind === 'object').length,
    });
  }
  return { faults, populations, lines };
}
