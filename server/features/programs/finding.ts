import {
  DEFAULT_REALM,
  here,
  keywordsOf,
  labelOf,
  parseNaming,
  pickNamed,
  wordsIn,
  type Catalogue,
  type Entity,
  type Holder,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { groupOf } from '../groups/index.ts';
import { isInTown } from '../sheet/index.ts';
import { Mistake, type Run } from './run.ts';
import { isVariable, subjectOf } from './variables.ts';

export const isCharacter = ({ kind }: Entity): boolean => kind !== 'object';

export function othersHere({ world, self }: Pick<Run, 'world' | 'self'>): Entity[] {
  return world.contents(self.place).filter((each) => each !== self && isCharacter(each));
}

export function objectsIn(world: World, holder: Holder): Entity[] {
  return world.contents(holder).filter(({ kind }) => kind === 'object');
}

/** Whether a word is the entity's number, label or id, or one that it answers to. */
export function isCalled(world: World, entity: Entity, word: string): boolean {
  if (entity.kind !== 'player' && [entity.def, labelOf(entity.def)].includes(word.toLowerCase())) return true;
  const words = /^\d+$/.test(word) ? [] : wordsIn(word);
  return words.length > 0 && words.every((each) => keywordsOf(world, entity).includes(each));
}

/** The one of those that a variable, a label or a name means. */
export function among(run: Run, word: string, candidates: readonly Entity[]): Entity | undefined {
  const { world, self } = run;
  if (isVariable(word)) return candidates.find((each) => each === subjectOf(run, word));
  const exact = candidates.find((each) => isCalled(world, each, word));
  return exact ?? (word === '' ? undefined : pickNamed(world, self, parseNaming(word), candidates)[0]);
}

export function characterHere(run: Run, word: string): Entity | undefined {
  return among(run, word, [...othersHere(run), run.self]);
}

/** The character, and those of its group who are in the room. */
export function groupHere(run: Run, word: string): Entity[] {
  const who = characterHere(run, word);
  return who ? groupOf(run.world, who).filter(({ place }) => place === who.place) : [];
}

function isInReach(world: World, id: string): boolean {
  return (world.atlas.areaOf(id)?.realm ?? DEFAULT_REALM) === DEFAULT_REALM;
}

function lookUp<Def extends { readonly id: string }>(run: Run, all: Catalogue<Def>, word: string): Def | undefined {
  const ref = word.toLowerCase();
  return all.get(`${run.areaId}:${ref}`) ?? all.resolve(ref);
}

export function definition<Def extends { readonly id: string }>(run: Run, all: Catalogue<Def>, word: string): Def {
  const def = lookUp(run, all, word);
  if (!def) throw new Mistake(`nothing that is loaded has the number or id "${word}".`);
  if (!isInReach(run.world, def.id)) throw new Mistake(`"${word}" belongs to another realm.`);
  return def;
}

/** The creatures or objects in the realm that go by a label, or else by a keyword. */
export function everywhere(run: Run, kind: 'mobile' | 'object', word: string): Entity[] {
  const { world } = run;
  const { atlas } = world;
  const def = kind === 'mobile' ? lookUp(run, atlas.mobiles, word) : lookUp(run, atlas.objects, word);
  const keyword = word.toLowerCase();
  const defs = def
    ? [def]
    : [...atlas.areas.values()].flatMap(({ mobiles, objects }) =>
        [...(kind === 'mobile' ? mobiles : objects)].filter(({ keywords }) => keywords.includes(keyword)),
      );
  return defs
    .flatMap(({ id }) => [...world.entities.instances(id)])
    .filter((each) => each.kind === kind && isInReach(world, world.roomOf(each)?.id ?? ''))
    .toSorted((a, b) => a.id - b.id);
}

export function playersInRealm(world: World): Entity[] {
  return [...world.entities.online].filter((player) => isInTown(world, player));
}

export function characterAnywhere(run: Run, word: string): Entity | undefined {
  if (isVariable(word)) return [subjectOf(run, word)].find((each) => each && isCharacter(each));
  const player = (): Entity | undefined => playersInRealm(run.world).find((each) => isCalled(run.world, each, word));
  return characterHere(run, word) ?? player() ?? everywhere(run, 'mobile', word)[0];
}

/** A room by its label, or the room of a character or an object. Undefined where that one is not about. */
export function location(run: Run, word: string): RoomDef | undefined {
  const { world } = run;
  if (/^\d*$|:/.test(word) || lookUp(run, world.atlas.rooms, word)) return definition(run, world.atlas.rooms, word);
  const character = characterAnywhere(run, word);
  if (character) return here(world, character);
  const [object] = isVariable(word) ? [] : everywhere(run, 'object', word);
  return object && world.roomOf(object);
}
