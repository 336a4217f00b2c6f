import {
  answeringTo,
  didYouMean,
  here,
  inScope,
  keywordsOf,
  nameOf,
  objectDefOf,
  parseNaming,
  pickNamed,
  refuse,
  wordsIn,
  type Call,
  type DetailDef,
  type Direction,
  type Entity,
  type Refusal,
} from '../../engine/index.ts';
import { capitalise, plain } from '../../protocol/text.ts';
import { doorSlots, doorsOf, doorState, doorWords, isShut, isVeiled } from '../doors/index.ts';
import { bearing, exitTowards, targetOf } from '../movement/index.ts';
import { nameSeen } from './describing.ts';
import { obscuring } from './hooks.ts';
import { detailWords, portraitOf, showText, topic } from './things.ts';

/** Something that can be looked at, but is no entity: a detail or a door. */
interface Scenery {
  readonly words: readonly string[];
  /** The object that it is a detail of. */
  readonly owner?: Entity;
  readonly show: () => void;
}

export function lookTowards(call: Call, direction: Direction): void {
  const { world, actor } = call;
  const room = here(world, actor);
  const exit = exitTowards(world, room, direction);
  // A hidden way keeps its description, which is often the clue to it.
  const isKnown = exit !== undefined && !isVeiled(world, actor, room, exit);
  const door = isKnown ? doorState(world, room, direction) : undefined;
  const beyond = isKnown && !isShut(door) ? targetOf(world, exit) : undefined;
  const description = world.ask(obscuring, { viewer: actor, room }) ? '' : (exit?.description ?? '');
  const where = bearing(direction);
  if (plain(description).trim() !== '') showText(call, description);
  else if (beyond)
    world.reply(actor, '{where}: {name}', { where: capitalise(where), name: nameSeen(world, actor, beyond) }, topic);
  else if (!door) world.reply(actor, '{Actor} {see} nothing special {where}.', { where }, topic);
  if (exit && door) {
    world.reply(
      actor,
      '{Thing} {are} {state}.',
      { ...doorSlots(exit), state: isShut(door) ? 'closed' : 'open' },
      topic,
    );
  }
}

function sceneryAround(call: Call, things: readonly Entity[]): Scenery[] {
  const { world, actor } = call;
  const room = here(world, actor);
  const ofDetail = (detail: DetailDef, owner?: Entity): Scenery => ({
    words: detailWords(detail),
    owner,
    show: () => showText(call, detail.text),
  });
  const details = world.ask(obscuring, { viewer: actor, room }) ? [] : (room.details ?? []);
  return [
    ...details.map((detail) => ofDetail(detail)),
    ...things.flatMap((thing) =>
      (objectDefOf(world, thing)?.details ?? [])
        .filter((detail) => detail !== portraitOf(world, thing))
        .map((detail) => ofDetail(detail, thing)),
    ),
    ...doorsOf(world, actor, room).map((exit) => ({
      words: doorWords(exit),
      show: () => lookTowards(call, exit.direction),
    })),
  ];
}

/** What a name fits. Numbers count things first, so `2.fountain` reaches a detail that a thing would hide. */
function survey(call: Call, typed: string): { thing?: Entity; scenery?: Scenery; hint: string } {
  const { world, actor } = call;
  const naming = parseNaming(typed);
  const { words, which } = naming;
  const things = inScope({ world, actor, scope: 'any' });
  const around = sceneryAround(call, things);
  const [thing] = pickNamed(world, actor, naming, things);
  const index =
    typeof which === 'number' ? which - 1 - pickNamed(world, actor, { words, which: 'all' }, things).length : 0;
  const scenery = answeringTo(words, around, (each) => each.words)[index];
  const hint =
    thing || scenery
      ? ''
      : didYouMean(
          words.join(' '),
          around.flatMap((each) => each.words),
        );
  return { thing, scenery, hint };
}

/** A thing comes before scenery, unless only the scenery was named by whole words. */
export function meansScenery(call: Call, typed: string): boolean {
  const { thing, scenery, hint } = survey(call, typed);
  if (!scenery) return hint !== '';
  if (!thing) return true;
  const { words } = parseNaming(typed);
  const isWhole = (known: readonly string[]): boolean => words.every((word) => known.includes(word));
  // An object may list the keywords of its details among its own.
  const own = scenery.owner === thing ? wordsIn(plain(nameOf(call.world, thing))) : keywordsOf(call.world, thing);
  return thing !== call.actor && isWhole(scenery.words) && !isWhole(own);
}

export function lookAtScenery(call: Call, typed: string): Refusal | void {
  const { scenery, hint } = survey(call, typed);
  return scenery ? scenery.show() : refuse('{Actor} {see} no "{typed}" here.{hint}', { typed, hint });
}
