import {
  areaIdOf,
  defOf,
  here,
  labelOf,
  nameOf,
  objectDefOf,
  parseDirection,
  type DoorState,
  type Entity,
  type World,
} from '../../../engine/index.ts';
import { plain } from '../../../protocol/text.ts';
import { opponentOf } from '../../combat/index.ts';
import { doorState } from '../../doors/index.ts';
import { exitTowards } from '../../movement/index.ts';
import { attributeOf, classOf, raceOf, slotOf, vitalsOf, type Attribute } from '../../sheet/index.ts';
import { hasRoomFlag } from '../../terrain/index.ts';
import { CHECKS, comparison, ourName, type Check } from '../checks.ts';
import { everywhere, isCalled, isCharacter, objectsIn, othersHere, playersInRealm } from '../finding.ts';
import { Mistake, type Run } from '../run.ts';
import { isStandIn } from '../stand-in.ts';
import { isVariable, subjectOf } from '../variables.ts';
import { cameFrom, unseen } from '../waiting.ts';

/** The parts of `(argument) sign value`. */
interface Question {
  readonly argument: string;
  readonly sign: string;
  readonly value: string;
}
type Asked = (run: Run, question: Question) => boolean;

function questionIn(text: string): Question {
  const [whole, argument = '', sign = '', value = ''] = /^\(([^)]*)\)\s*([=!<>/]*)(.*)$/s.exec(text) ?? [];
  if (!whole) throw new Mistake('a check is written with brackets, as in "level($n) > 5".');
  return { argument: argument.trim(), sign: sign === '=' ? '==' : sign, value: value.trim() };
}

function subject(run: Run, argument: string): Entity | undefined {
  if (!isVariable(argument)) throw new Mistake(`this check needs a variable such as $n, not "${argument}".`);
  return subjectOf(run, argument);
}

/** The check that ROM has under that name. */
function rom(name: string, words: (question: Question) => string): Asked {
  const check = CHECKS.get(name);
  if (!check) throw new Error(`ROM has no check "${name}".`);
  return (run, question) => check(run, words(question));
}
const romFact = (name: string): Asked => rom(name, ({ argument }) => argument);
const romFigure = (name: string): Asked => rom(name, ({ argument, sign, value }) => `${argument} ${sign} ${value}`);

function romFlag(name: string): Asked {
  const has = rom(name, ({ argument, value }) => `${argument} "${value}"`);
  return (run, question) => has(run, question) !== question.sign.startsWith('!');
}

function ofCharacter(holds: (world: World, who: Entity, question: Question) => boolean): Asked {
  return (run, question) => {
    const who = subject(run, question.argument);
    return who !== undefined && isCharacter(who) && holds(run.world, who, question);
  };
}

const figure = (measure: (world: World, who: Entity) => number): Asked =>
  ofCharacter((world, who, { sign, value }) => comparison(`${sign} ${value}`)(measure(world, who)));
const attribute = (name: Attribute): Asked => figure((world, who) => attributeOf(world, who, name));

/** `/` asks whether the text holds the value. */
function text(read: (world: World, thing: Entity) => string | undefined): Asked {
  return (run, { argument, sign, value }) => {
    if (!['==', '!=', '/', '!/'].includes(sign)) throw new Mistake('compare words with one of == != / !/.');
    const thing = subject(run, argument);
    if (!thing) return false;
    const [actual, wanted] = [ourName(read(run.world, thing) ?? ''), ourName(value)];
    return (sign.endsWith('/') ? actual.includes(wanted) : actual === wanted) !== sign.startsWith('!');
  };
}

/** With no comparison, it asks whether there are any. */
function count(list: (run: Run, argument: string) => readonly Entity[]): Asked {
  return (run, { argument, sign, value }) => comparison(sign ? `${sign} ${value}` : '> 0')(list(run, argument).length);
}

const named = ({ world }: Run, word: string, all: readonly Entity[]): Entity[] =>
  all.filter((each) => isCalled(world, each, word));
const inArea = ({ self }: Run, all: readonly Entity[]): Entity[] =>
  all.filter(({ place }) => areaIdOf(String(place)) === areaIdOf(String(self.place)));
const present = (run: Run, kind: Entity['kind']): Entity[] =>
  run.world.contents(run.self.place).filter((each) => each.kind === kind && !isStandIn(each));

const OBJECT_PLACES: Readonly<Record<string, (run: Run) => Entity[]>> = {
  here: ({ world, self }) => [...objectsIn(world, self.place), ...objectsIn(world, self)],
  room: ({ world, self }) => objectsIn(world, self.place),
  carry: ({ world, self }) => objectsIn(world, self),
  wear: ({ world, self }) => objectsIn(world, self).filter((item) => slotOf(world, item)),
  inv: ({ world, self }) => objectsIn(world, self).filter((item) => !slotOf(world, item)),
};

const OBJECT_COUNTS = Object.entries(OBJECT_PLACES).flatMap(([place, list]): [string, Asked][] => [
  [`ovnum${place}`, count((run, vnum) => named(run, vnum, list(run)))],
  [
    `otype${place}`,
    count((run, type) => {
      if (/^\d/.test(type)) throw new Mistake('give the type by its name, such as "light".');
      return list(run).filter((item) => objectDefOf(run.world, item)?.type === ourName(type));
    }),
  ],
]);

function way(holds: (door: DoorState) => boolean): Asked {
  return ({ world, self }, { argument }) => {
    const [room, direction] = [here(world, self), parseDirection(argument.toLowerCase())];
    if (!direction) throw new Mistake(`"${argument}" is not a direction.`);
    return exitTowards(world, room, direction) !== undefined && holds(doorState(world, room, direction) ?? 'open');
  };
}

/** About what Mudwright lacks. Nobody is any of these, and `check` says that they have no effect. */
export const NEVER_SO: Readonly<Record<string, Asked>> = {
  ...Object.fromEntries(['clan', 'guild', 'deity', 'council'].map((name) => [name, text(() => '')])),
  ...Object.fromEntries(
    ['ispkill', 'canpkill', 'isdevoted', 'ismounted', 'ismorphed', 'isnuisance'].map((name) => [name, () => false]),
  ),
};

const ASKED: Readonly<Record<string, Asked>> = {
  ...NEVER_SO,
  ...Object.fromEntries(OBJECT_COUNTS),
  ...Object.fromEntries(
    ['rand', 'ispc', 'isnpc', 'isgood', 'isevil', 'isneutral', 'isimmort', 'isfollow'].map((name) => [
      name,
      romFact(name),
    ]),
  ),
  ...Object.fromEntries(
    ['level', 'sex', 'objval0', 'objval1', 'objval2', 'objval3', 'objval4'].map((name) => [name, romFigure(name)]),
  ),
  ischarmed: romFact('ischarm'),
  cansee: romFact('isvisible'),
  hitprcnt: romFigure('hpcnt'),
  inroom: romFigure('room'),
  goldamt: romFigure('money'),
  number: romFigure('vnum'),
  isaffected: romFlag('affected'),
  iscarrying: romFlag('carries'),
  iswearing: romFlag('wears'),
  time: rom('hour', ({ argument, sign, value }) => (sign ? `${sign} ${value}` : `== ${argument}`)),

  isfight: ofCharacter((world, who) => opponentOf(world, who) !== undefined),
  ismobinvis: ofCharacter((world, who) => world.get(unseen, who) === true),
  norecall: ofCharacter((world, who) => hasRoomFlag(here(world, who), 'no-recall')),
  wasinroom: figure((world, who) => Number(labelOf(world.get(cameFrom, who) ?? ''))),
  hps: figure((world, who) => vitalsOf(world, who).hitPoints),
  mana: figure((world, who) => vitalsOf(world, who).mana),
  str: attribute('strength'),
  int: attribute('intelligence'),
  wis: attribute('wisdom'),
  dex: attribute('dexterity'),
  con: attribute('constitution'),
  name: text((world, thing) => defOf(world, thing)?.keywords.join(' ') ?? plain(nameOf(world, thing))),
  race: text((world, thing) => (isCharacter(thing) ? raceOf(world, thing) : undefined)),
  class: text((world, thing) => (isCharacter(thing) ? classOf(world, thing) : undefined)),

  mobinroom: count((run, vnum) => named(run, vnum, present(run, 'mobile'))),
  mobinarea: count((run, vnum) => inArea(run, everywhere(run, 'mobile', vnum))),
  mobinworld: count((run, vnum) => everywhere(run, 'mobile', vnum)),
  mortinroom: count((run, name) => named(run, name, present(run, 'player'))),
  mortinarea: count((run, name) => named(run, name, inArea(run, playersInRealm(run.world)))),
  mortinworld: count((run, name) => named(run, name, playersInRealm(run.world))),
  mortcount: count((run) => present(run, 'player')),
  mobcount: count((run) => othersHere(run).filter(({ kind }) => kind === 'mobile')),
  charcount: count((run) => [...present(run, 'player'), ...present(run, 'mobile')]),
  ispassage: way(() => true),
  isopen: way((door) => door === 'open'),
  islocked: way((door) => door === 'locked'),
};

export const SMAUG_CHECKS: ReadonlyMap<string, Check> = new Map(
  Object.entries(ASKED).map(([name, asked]) => [name, (run, rest) => asked(run, questionIn(rest))]),
);
