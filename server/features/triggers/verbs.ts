import {
  command,
  here,
  parseNaming,
  pickNamed,
  refuse,
  runAs,
  Vocabulary,
  type Call,
  type Command,
  type Refusal,
  type VerbSource,
} from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import { fire, firstFitting, mentions, onArea, onRoom, onThingsIn, withDetails, type Listening } from './firing.ts';
import { hint } from './journal.ts';
import { hintsTrait } from './traits.ts';

const SMALL_WORD = /^(on|at|in|into|up|down|to|with|over|under|through|off|behind|for) /i;

function listsAround(call: Call): Listening[] {
  const room = here(call.world, call.actor);
  return [...onThingsIn(call, call.actor), ...onThingsIn(call, room), ...onRoom(call, room), ...onArea(call, room)];
}

/** Of the lists on things, those of the thing that is named; with no name, that of the only thing that has the verb. */
function listsOfNamed({ world, actor }: Call, lists: readonly Listening[], rest: string): Listening[] {
  const things = lists.flatMap(({ occasion }) => occasion.thing ?? []);
  const [name = ''] = rest.replace(SMALL_WORD, '').split(/ (?:with|to|on|at|in) /i);
  const named =
    rest === '' ? things.filter(() => things.length === 1) : pickNamed(world, actor, parseNaming(name), things);
  return lists.filter(({ occasion }) => named.some((thing) => thing === occasion.thing));
}

function act(call: Call, verb: string, rest: string): Refusal | void {
  const { world, actor } = call;
  const usual = world.rules.core.exact(verb);
  const lists = withDetails(listsAround(call), { words: rest }).filter(({ triggers }) =>
    triggers.some((each) => each.verb?.includes(verb)),
  );
  const ofThings = usual && rest === '' ? [] : listsOfNamed(call, lists, rest);
  const ofPlaces = lists.filter(({ occasion }) => !occasion.thing);
  const inOrder = rest === '' ? [...ofPlaces, ...ofThings] : [...ofThings, ...ofPlaces];
  const fitting = firstFitting(
    inOrder,
    'verb',
    (trigger) => (trigger.verb?.includes(verb) ?? false) && mentions(rest, trigger.words),
  );
  if (fitting) return fire(fitting);
  if (usual?.role === 'player') return runAs(world, actor, usual, `${verb} ${rest}`);
  return rest === '' && ofThings.length === 0
    ? refuse('{verb} what?', { verb: capitalise(verb) })
    : refuse('Nothing happens.');
}

function customVerb(verb: string): Command {
  return command({
    syntax: `${verb} <what:text?>`,
    group: 'Things',
    role: 'player',
    spelledOut: true,
    help: 'Something here answers to this word.',
    run: (call) => act(call, verb, call.what ?? ''),
  });
}

/** The words that the area, the room and the things in reach bring. */
export const customVerbs: VerbSource = {
  layer: 'things',
  vocabulary(world, actor) {
    const lists = listsAround({ world, actor });
    const hasHints = hintsTrait.of(world.atlas.areaOf(String(actor.place)) ?? {}) !== undefined;
    if (lists.length === 0 && !hasHints) return undefined;
    const verbs = new Set(lists.flatMap(({ triggers }) => triggers.flatMap(({ verb }) => verb ?? [])));
    return new Vocabulary([...[...verbs].map(customVerb), ...(hasHints && !verbs.has('hint') ? [hint] : [])]);
  },
};
