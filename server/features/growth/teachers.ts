import {
  canSee,
  didYouMean,
  form,
  here,
  isRefusal,
  refuse,
  type Command,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import {
  attributeBonus,
  ATTRIBUTES,
  hasFlag,
  isAwake,
  profileOf,
  raceRowOf,
  spoken,
  townCommand,
  updateProfile,
  type Attribute,
} from '../sheet/index.ts';
import { lessonsFor, setSkill, type Lesson } from './learning.ts';

const group = 'You';
const PRACTICE_LIMIT = 75;
const VITAL_STEP = 10;
const PRACTICES_PER_TRAIN = 10;

const MASTERS = {
  'practice-teacher': 'There is no teacher here. Look for one in a guild or a school.',
  trainer: 'There is no trainer here. Look for one in a guild or a school.',
  'skill-seller': 'There is no guildmaster here to make that exchange.',
} as const;

export const MASTER_FLAGS = Object.keys(MASTERS);

function findMaster(world: World, pupil: Entity, flag: keyof typeof MASTERS): Entity | Refusal {
  if (pupil.kind !== 'player') return refuse('Only players take lessons.');
  const isMaster = (other: Entity): boolean =>
    other.kind === 'mobile' &&
    hasFlag(world, other, 'flags', flag) &&
    isAwake(world, other) &&
    canSee(world, pupil, other);
  return world.contents(here(world, pupil)).find(isMaster) ?? refuse(MASTERS[flag]);
}

/** The name in full, or else the first that each typed word begins: "sh bl" is shield block. */
function named(typed: string, names: readonly string[]): string | undefined {
  const words = typed.toLowerCase().match(/[^\s'"-]+/g) ?? [typed];
  const fits = (name: string): boolean => words.every((word, at) => spoken(name).split(' ')[at]?.startsWith(word));
  return names.find((name) => spoken(name) === words.join(' ')) ?? names.find(fits);
}

function showLessons(world: World, actor: Entity, lessons: readonly Lesson[], heading: string): void {
  const { skills } = profileOf(world, actor);
  const rows = lessons.map(({ name, level }) => [
    spoken(name),
    String(level),
    skills[name] ? `${skills[name]}%` : 'not yet',
  ]);
  world.show(actor, { kind: 'table', topic: 'score', columns: [heading, 'Level', 'Learnt'], rows });
}

function listCommand(kind: Lesson['kind'], heading: string): Command {
  return townCommand({
    syntax: `${kind}s`,
    group,
    role: 'player',
    help: `List the ${kind}s of your class, the level of each, and how well you know it.`,
    run({ world, actor }) {
      const lessons = lessonsFor(world, actor).filter((lesson) => lesson.kind === kind);
      if (lessons.length === 0) return refuse("{Actor's} class learns no {kind}s.", { kind });
      return showLessons(world, actor, lessons, heading);
    },
  });
}

function practise(world: World, actor: Entity, typed: string): Refusal | void {
  const teacher = findMaster(world, actor, 'practice-teacher');
  if (isRefusal(teacher)) return teacher;
  const { skills, practices } = profileOf(world, actor);
  const lessons = lessonsFor(world, actor);
  const names = lessons.map(({ name }) => name);
  const lesson = lessons[names.indexOf(named(typed, names) ?? '')];
  if (!lesson) {
    const hint = didYouMean(typed, names.map(spoken)) || ' Type "practice" for a list.';
    return refuse('{Actor} cannot practise "{typed}".{hint}', { typed, hint });
  }
  const [skill, percent = 0] = [spoken(lesson.name), skills[lesson.name]];
  if (percent === 0) return refuse('{Actor} can practise {skill} from level {level}.', { skill, level: lesson.level });
  if (percent >= PRACTICE_LIMIT) {
    return refuse('{Teacher} {have} no more to teach about {skill}. It improves with use now.', { teacher, skill });
  }
  if (practices === 0) return refuse('{Actor} {have} no practices left. Each new level brings more.');
  const better = Math.min(PRACTICE_LIMIT, percent + attributeBonus(world, actor, 'learning'));
  setSkill(world, actor, lesson.name, better);
  updateProfile(world, actor, { practices: practices - 1 });
  world.tell('{Actor} {practise} {skill} with {teacher}.', { actor, skill, teacher });
  const left = counted(practices - 1, 'practice');
  world.reply(actor, '{Actor} now {know} it {better}%, and {have} {left} left.', { better, left }, 'growth');
}

const practice = townCommand({
  syntax: 'practice <skill:text?>',
  aliases: ['practise'],
  group,
  role: 'player',
  help: `Spend a practice with a teacher to improve a skill or spell, up to ${PRACTICE_LIMIT}%. Alone, it lists what you know.`,
  run({ world, actor, skill }) {
    if (skill) return practise(world, actor, skill);
    const { skills, practices } = profileOf(world, actor);
    const known = lessonsFor(world, actor).filter(({ name }) => skills[name]);
    showLessons(world, actor, known, 'Skill');
    return world.reply(actor, '{Actor} {have} {left}.', { left: counted(practices, 'practice') }, 'score');
  },
});

function trainingLimit(world: World, player: Entity, attribute: Attribute): number {
  return raceRowOf(world, player).most[ATTRIBUTES.indexOf(attribute)] ?? 0;
}

function trainOne(world: World, actor: Entity, typed: string): Refusal | void {
  const trainer = findMaster(world, actor, 'trainer');
  if (isRefusal(trainer)) return trainer;
  const profile = profileOf(world, actor);
  const choices = [...ATTRIBUTES, 'hit points', 'mana'];
  const choice = typed.toLowerCase() === 'hp' ? 'hit points' : named(typed, choices);
  if (!choice) return refuse('{Actor} can train {choices}.', { choices: listInWords(choices, 'or') });
  if (profile.trains === 0) return refuse('{Actor} {have} no training points left. Each new level brings one.');
  const attribute = ATTRIBUTES.find((name) => name === choice);
  const vital = choice === 'mana' ? 'mana' : 'hitPoints';
  const value = attribute ? profile.attributes[attribute] + 1 : profile[vital] + VITAL_STEP;
  if (attribute && value > trainingLimit(world, actor, attribute)) {
    return refuse("{Actor's} {choice} is as high as training can take it.", { choice });
  }
  const change = attribute ? { attributes: { ...profile.attributes, [attribute]: value } } : { [vital]: value };
  updateProfile(world, actor, { ...change, trains: profile.trains - 1 });
  world.tell('{Actor} {train} hard with {trainer}.', { actor, trainer });
  const left = counted(profile.trains - 1, 'training point');
  world.reply(
    actor,
    '{Actor} {raise} {actor:their} {choice} to {value}, and {have} {left} left.',
    { choice, value, left },
    'growth',
  );
}

const train = townCommand({
  syntax: 'train <what:words?>',
  group,
  role: 'player',
  help: `Spend a training point with a trainer, for 1 more in an attribute or ${VITAL_STEP} more hit points or mana.`,
  run({ world, actor, what }) {
    if (what) return trainOne(world, actor, what);
    const { attributes, trains } = profileOf(world, actor);
    const open = ATTRIBUTES.filter((name) => attributes[name] < trainingLimit(world, actor, name));
    return world.reply(actor, '{Actor} {have} {left}. With a trainer, type "train" and one of {choices}.', {
      left: counted(trains, 'training point'),
      choices: listInWords([...open, 'hit points', 'mana'], 'or'),
    });
  },
});

/** Buys that many training points with practices, or sells them if it is negative. */
function exchange(world: World, actor: Entity, bought: number): Refusal | void {
  const master = findMaster(world, actor, 'skill-seller');
  if (isRefusal(master)) return master;
  const before = profileOf(world, actor);
  const [trains, practices] = [before.trains + bought, before.practices - bought * PRACTICES_PER_TRAIN];
  if (trains < 0) return refuse('{Actor} {have} no training point to give.');
  if (practices < 0)
    return refuse('That takes {price} practices, and {actor} {have} {held}.', {
      price: PRACTICES_PER_TRAIN,
      held: before.practices,
    });
  updateProfile(world, actor, { trains, practices });
  const held = listInWords([counted(practices, 'practice'), counted(trains, 'training point')]);
  world.reply(actor, '{Master} {make} the exchange. {Actor} now {have} {held}.', { master, held }, 'growth');
}

const EXCHANGES = `With a guildmaster, "gain train" turns ${PRACTICES_PER_TRAIN} practices into a training point, and "gain practices" turns one back.`;

const gain = townCommand({
  syntax: 'gain [list]',
  group,
  role: 'player',
  help: `Exchange practices and training points. ${EXCHANGES}`,
  run: ({ world, actor }) => world.reply(actor, `Skills and spells come with each level. ${EXCHANGES}`),
  also: [
    form('gain train|convert', ({ world, actor }) => exchange(world, actor, 1)),
    form('gain practices|practice', ({ world, actor }) => exchange(world, actor, -1)),
  ],
});

export const commands: readonly Command[] = [
  listCommand('skill', 'Skill'),
  listCommand('spell', 'Spell'),
  practice,
  train,
  gain,
];
