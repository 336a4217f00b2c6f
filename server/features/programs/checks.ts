import {
  canSee,
  hasRole,
  here,
  labelOf,
  objectDefOf,
  pronounsOf,
  type Entity,
  type MobileFlagSet,
  type World,
} from '../../engine/index.ts';
import { groupOf, leaderOf } from '../groups/index.ts';
import { coinsOf } from '../purse/index.ts';
import {
  alignmentOf,
  classOf,
  equipmentOf,
  hasFlag,
  isAffected,
  isAwake,
  isEvil,
  isGood,
  levelOf,
  maximaOf,
  positionOf,
  raceOf,
  rollPercent,
  vitalsOf,
} from '../sheet/index.ts';
import { hourOf } from '../time/index.ts';
import { everywhere, isCalled, isCharacter, objectsIn, othersHere } from './finding.ts';
import { firstWord } from './parser.ts';
import { Mistake, wholeNumber, type Run } from './run.ts';
import { isVariable, subjectOf, targetOf } from './variables.ts';
import { delayLeft } from './waiting.ts';

export type Check = (run: Run, rest: string) => boolean;

const OPERATORS = new Map<string, (left: number, right: number) => boolean>([
  ['==', (left, right) => left === right],
  ['!=', (left, right) => left !== right],
  ['<', (left, right) => left < right],
  ['>', (left, right) => left > right],
  ['<=', (left, right) => left <= right],
  ['>=', (left, right) => left >= right],
]);

/** Old programs' names for flags and types that go by another here. */
const OLD_NAMES = new Map(
  Object.entries({
    train: 'trainer',
    practice: 'practice-teacher',
    gain: 'skill-seller',
    changer: 'money-changer',
    noalign: 'no-align',
    nopurge: 'no-purge',
    outdoors: 'outdoors-only',
    indoors: 'indoors-only',
    'detect-invis': 'detect-invisible',
    'dirt-kick': 'kick-dirt',
    'assist-align': 'assist-alignment',
    drinkcontainer: 'drink',
    npccorpse: 'npc-corpse',
    pccorpse: 'pc-corpse',
    warpstone: 'warp-stone',
    roomkey: 'room-key',
  }),
);

export function ourName(word: string): string {
  const name = word.toLowerCase().replace(/[_ ]/g, '-');
  return OLD_NAMES.get(name) ?? name;
}

export function comparison(text: string): (left: number) => boolean {
  const [, sign = '', number = ''] = /^([=!<>]*)\s*(\S*)/.exec(text) ?? [];
  const operator = OPERATORS.get(sign);
  if (!operator) throw new Mistake(`compare with one of ${[...OPERATORS.keys()].join(' ')} and a number.`);
  const right = wholeNumber(number);
  return (left) => operator(left, right);
}

function subject(run: Run, text: string): [Entity | undefined, string] {
  const [word, rest] = firstWord(text);
  if (!isVariable(word)) throw new Mistake(`this check needs a variable such as $n, not "${word}".`);
  return [subjectOf(run, word), rest];
}

// The shapes of a check. One about somebody who is not there does not hold.

function count(measure: (run: Run) => number): Check {
  return (run, rest) => comparison(rest)(measure(run));
}

function ofThing(holds: (world: World, thing: Entity, value: string, run: Run) => boolean): Check {
  return (run, text) => {
    const [thing, rest] = subject(run, text);
    return thing !== undefined && holds(run.world, thing, firstWord(rest)[0], run);
  };
}

function ofCharacter(holds: (world: World, who: Entity, value: string, run: Run) => boolean): Check {
  return ofThing((world, who, value, run) => isCharacter(who) && holds(world, who, value, run));
}

function figure(measure: (world: World, thing: Entity) => number): Check {
  return (run, text) => {
    const [thing, rest] = subject(run, text);
    const compare = comparison(rest);
    return thing !== undefined && compare(measure(run.world, thing));
  };
}

function characterFigure(measure: (world: World, who: Entity) => number): Check {
  return figure((world, who) => (isCharacter(who) ? measure(world, who) : 0));
}

const flagIn = (set: MobileFlagSet): Check =>
  ofCharacter((world, who, flag) => hasFlag(world, who, set, ourName(flag)));
const objectValue = (index: number): Check => figure((_world, { values }) => values[index] ?? 0);
const isOfType = (world: World, item: Entity, type: string): boolean =>
  objectDefOf(world, item)?.type === ourName(type);
const worn = (world: World, who: Entity): Entity[] => [...equipmentOf(world, who).values()];
const begins = (name: string | undefined, word: string): boolean => name?.startsWith(ourName(word)) ?? false;
const clonesOf = ({ world, self }: Run): Entity[] =>
  world.contents(self.place).filter(({ kind, def }) => kind === 'mobile' && def === self.def);

export function healthPercent(world: World, who: Entity): number {
  return Math.floor((100 * vitalsOf(world, who).hitPoints) / Math.max(1, maximaOf(world, who).hitPoints));
}

function isHere(kind: Entity['kind']): Check {
  return ({ world, self }, rest) =>
    world.contents(self.place).some((each) => each.kind === kind && isCalled(world, each, firstWord(rest)[0]));
}

export const CHECKS: ReadonlyMap<string, Check> = new Map(
  Object.entries<Check>({
    rand: ({ world }, rest) => rollPercent(world) <= wholeNumber(firstWord(rest)[0]),
    mobhere: isHere('mobile'),
    objhere: isHere('object'),
    mobexists: (run, rest) => everywhere(run, 'mobile', firstWord(rest)[0]).length > 0,
    objexists: (run, rest) => everywhere(run, 'object', firstWord(rest)[0]).length > 0,

    people: count((run) => othersHere(run).length),
    players: count((run) => othersHere(run).filter(({ kind }) => kind === 'player').length),
    mobs: count((run) => othersHere(run).filter(({ kind }) => kind === 'mobile').length),
    clones: count((run) => clonesOf(run).length - 1),
    order: count((run) => clonesOf(run).indexOf(run.self)),
    hour: count(({ world }) => hourOf(world)),

    exists: ofThing(() => true),
    ispc: ofThing((_world, { kind }) => kind === 'player'),
    isnpc: ofThing((_world, { kind }) => kind === 'mobile'),
    isgood: ofCharacter((world, who) => isGood(world, who)),
    isevil: ofCharacter((world, who) => isEvil(world, who)),
    isneutral: ofCharacter((world, who) => !isGood(world, who) && !isEvil(world, who)),
    isimmort: ofCharacter((world, who) => hasRole(world, who, 'builder')),
    ischarm: ofCharacter((world, who) => isAffected(world, who, 'charm')),
    isfollow: ofCharacter((world, who) => leaderOf(world, who)?.place === who.place),
    isactive: ofCharacter((world, who) => isAwake(world, who)),
    isdelay: ofCharacter((world, who) => world.get(delayLeft, who) !== undefined),
    isvisible: ofThing((world, thing, _value, { self }) => canSee(world, self, thing)),
    hastarget: ofCharacter((world, who) => targetOf(world, who)?.place === who.place),
    istarget: ofCharacter((world, who, _value, { self }) => targetOf(world, self) === who),

    affected: flagIn('affects'),
    act: flagIn('flags'),
    off: flagIn('offence'),
    imm: flagIn('immune'),
    carries: ofCharacter((world, who, name) => objectsIn(world, who).some((item) => isCalled(world, item, name))),
    wears: ofCharacter((world, who, name) => worn(world, who).some((item) => isCalled(world, item, name))),
    has: ofCharacter((world, who, type) => objectsIn(world, who).some((item) => isOfType(world, item, type))),
    uses: ofCharacter((world, who, type) => worn(world, who).some((item) => isOfType(world, item, type))),
    name: ofThing((world, thing, name) => isCalled(world, thing, name)),
    pos: ofCharacter((world, who, name) => begins(positionOf(world, who), name)),
    race: ofCharacter((world, who, name) => begins(raceOf(world, who), name)),
    class: ofCharacter((world, who, name) => begins(classOf(world, who), name)),
    // There are no clans, so nobody is in the one that is named.
    clan: ofCharacter(() => false),
    objtype: ofThing((world, item, type) => isOfType(world, item, type)),

    vnum: figure((_world, { kind, def }) => (kind === 'player' ? 0 : Number(labelOf(def)))),
    hpcnt: characterFigure(healthPercent),
    room: characterFigure((world, who) => Number(labelOf(here(world, who).id))),
    sex: characterFigure((world, who) => ['he', 'she'].indexOf(pronounsOf(world, who)) + 1),
    level: characterFigure(levelOf),
    align: characterFigure(alignmentOf),
    money: characterFigure(coinsOf),
    grpsize: characterFigure(
      (world, who) => groupOf(world, who).filter((each) => each !== who && each.place === who.place).length,
    ),
    objval0: objectValue(0),
    objval1: objectValue(1),
    objval2: objectValue(2),
    objval3: objectValue(3),
    objval4: objectValue(4),
  }),
);
