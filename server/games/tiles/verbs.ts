import {
  command,
  form,
  isRefusal,
  refuse,
  showPlace,
  Vocabulary,
  type AreaDef,
  type Call,
  type Command,
  type Form,
  type Refusal,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import { bestView } from './best.ts';
import { GUIDE } from './checks.ts';
import { mapView } from './exploring.ts';
import { COMPASS, type Action, type Thing } from './kinds.ts';
import { named } from './naming.ts';
import { obey, startAgain } from './playing.ts';
import { canBeTaken, present, type Order } from './rules.ts';
import { playOf, type Play } from './runs.ts';
import { verbFor, type Settings } from './settings.ts';
import { guideOf, guideWord, inventoryView, lineFor, scoreView, thingsView } from './showing.ts';
import { settingsOf } from './traits.ts';

type Rule = (play: Play, typed: string | undefined) => Refusal | void;

function playing({ world, actor }: Call): Play {
  const play = playOf(world, actor);
  if (!play) throw new Error('A verb of a map was run away from its tiles.');
  return play;
}

function showing(viewOf: (play: Play) => View): Rule {
  return (play) => play.world.show(play.actor, viewOf(play));
}

/** Obeys the first order, and as many of the rest as can be. */
function obeyEach(call: Call, orders: readonly Order[]): Refusal | void {
  for (const [index, order] of orders.entries()) {
    const refusal = obey(playing(call), order);
    if (!isRefusal(refusal)) continue;
    return index === 0 ? refusal : call.world.reply(call.actor, refusal.refused, refusal.slots, 'refusal');
  }
  return undefined;
}

function onTile(action: 'get' | 'kill'): Rule {
  return (play, typed) => {
    if (typed === undefined) return obey(play, { action });
    const things = named(typed, present(play.position));
    const [thing] = things;
    if (!thing)
      return refuse('There is no "{typed}" here. "{show}" lists what there is.', {
        typed,
        show: verbFor(play.settings, 'show'),
      });
    const several = action === 'get' ? things.filter(canBeTaken) : [];
    return obeyEach(
      play,
      (several.length > 0 ? several : [thing]).map((each) => ({ action, thing: each })),
    );
  };
}

function inHand(action: 'drop' | 'eat' | 'drink'): Rule {
  return (play, typed) => {
    if (typed === undefined && action !== 'drop') return obey(play, { action });
    if (typed === undefined)
      return refuse('Type "{drop}" and the name of a thing.', { drop: verbFor(play.settings, action) });
    const things = named(typed, play.position.held);
    if (things.length > 0)
      return obeyEach(
        play,
        things.map((thing) => ({ action, thing })),
      );
    return refuse('{Actor} {are} not carrying any "{typed}".', { typed });
  };
}

function inSight(call: Call, typed: string): Thing | undefined {
  const { position } = playing(call);
  return named(typed, [...present(position), ...position.held])[0];
}

/** Looks at a thing of the map. All else is left to the core's forms. */
function lookingAt(verb: string, usual: Command | undefined): Form[] {
  const atThing = form(
    `${verb} [at] <thing:words>`,
    (call) => {
      const thing = inSight(call, call.thing);
      if (thing) call.world.reply(call.actor, '{line}', { line: lineFor(playing(call).settings, thing) });
    },
    (call, typed) => !/^[nesw]$/i.test(typed) && inSight(call, typed) !== undefined,
  );
  return [atThing, ...(usual?.forms ?? []).filter(({ parts }) => parts.length > 0)];
}

/** Hands out each further word once, and never one of the area's own verbs. */
function spareWords(settings: Settings): (...words: string[]) => string[] {
  const taken = new Set([...settings.verbs.values(), guideWord(settings)]);
  return (...words) => words.filter((word) => !taken.has(word) && taken.add(word));
}

function walking(settings: Settings, spare: (...words: string[]) => string[]): Command[] {
  const verbs = COMPASS.map((action) => verbFor(settings, action));
  const initials = verbs.map((verb) => spare(Array.from(verb)[0] ?? verb));
  const help = (verb: string): string => `Go ${verb}. A step costs ${settings.life.step} life.`;
  const steps = COMPASS.map((action, index) => {
    const verb = verbFor(settings, action);
    const aliases = [...(initials[index] ?? []), ...spare(action, action.charAt(0))];
    return command({
      syntax: verb,
      aliases,
      group: 'Moving',
      role: 'player',
      help: help(verb),
      run: (call) => obey(playing(call), { action }),
    });
  });
  const go = command({
    syntax: 'go <direction:word>',
    group: 'Moving',
    role: 'player',
    help: help('in a direction'),
    run(call) {
      const typed = call.direction.toLowerCase();
      const ways = new Vocabulary(steps);
      const meant = ways.exact(typed) ?? ways.startingWith(typed)[0];
      const action = meant && COMPASS[steps.indexOf(meant)];
      return action ? obey(playing(call), { action }) : refuse('"{typed}" is not a direction here.', { typed });
    },
  });
  return [...steps, go];
}

/** The usual word stays beside a renamed verb wherever the core has a command of that name, which knows nothing of maps. */
export function vocabularyFor(area: AreaDef, core: Vocabulary): Vocabulary {
  const settings = settingsOf(area);
  const spare = spareWords(settings);
  const word = (action: Action): string => verbFor(settings, action);
  const bare = (syntax: string, group: string, help: string, rule: Rule, aliases: string[] = []): Command =>
    command({ syntax, group, role: 'player', help, aliases, run: (call) => rule(playing(call), undefined) });
  const withThing = (verb: string, help: string, rule: Rule, aliases: string[] = []): Command =>
    command({
      syntax: `${verb} <thing:text?>`,
      group: 'Things',
      role: 'player',
      help,
      aliases,
      run: (call) => rule(playing(call), call.thing),
    });
  const [take, guide] = [onTile('get'), guideOf(area)];
  const notHere: Rule = () => refuse('On this map, things cannot be handed over or put anywhere.');

  return new Vocabulary([
    ...walking(settings, spare),
    command({
      syntax: word('look'),
      aliases: spare('look', 'l', 'examine', 'x'),
      group: 'Looking',
      role: 'player',
      help: 'Look around you, or at a thing or a person.',
      run: ({ world, actor }) => showPlace(world, actor),
      also: lookingAt(word('look'), core.exact('look')),
    }),
    bare(word('show'), 'Looking', 'List what is on this tile.', showing(thingsView)),
    withThing(word('get'), 'Pick something up.', take, spare('get', 'g')),
    withThing(word('take'), `Pick something up, as "${word('get')}" does.`, take, spare('take')),
    withThing(word('eat'), `Eat food that you carry, for ${settings.life.food} life.`, inHand('eat')),
    // Before "drop", so that a slip of "dr" loses nothing of value.
    withThing(word('drink'), `Drink something that you carry, for ${settings.life.drink} life.`, inHand('drink')),
    withThing(
      word('drop'),
      'Throw something away. Money goes back to where you found it.',
      inHand('drop'),
      spare('drop'),
    ),
    bare(
      word('inventory'),
      'Things',
      'List what you carry, in the order you got it.',
      showing(inventoryView),
      spare('inventory', 'i'),
    ),
    withThing(word('kill'), 'Attack an enemy with the first weapon that you carry.', (play, typed) =>
      onTile('kill')(play, typed?.replace(/(^|\s+)with\s.*/i, '') || undefined),
    ),
    withThing(word('pay'), 'Give money to a merchant for a key.', (play) => obey(play, { action: 'pay' })),
    withThing(word('unlock'), 'Open the locked thing with a key, and win.', (play) => obey(play, { action: 'unlock' })),
    bare(
      guideWord(settings),
      'Games',
      `Read how to play here.\n\n${plain(guide)}`,
      showing(() => ({ kind: 'page', topic: 'help', title: area.name, text: guide })),
      spare(GUIDE),
    ),
    bare('map', 'Looking', 'See the tiles around you that you have explored.', showing(mapView)),
    bare('score', 'You', 'See your life and your steps.', showing(scoreView)),
    bare('best', 'Games', 'See who has won here in the fewest steps.', showing(bestView)),
    { ...bare('restart [run]', 'Games', 'Give up this run, and start again.', startAgain), spelledOut: true },
    ...spare('pick').map((verb) =>
      command({
        syntax: `${verb} [up] <thing:text>`,
        group: 'Things',
        role: 'player',
        help: `Pick something up, as "${word('get')}" does.`,
        run: (call) => take(playing(call), call.thing.replace(/\s+up$/i, '')),
      }),
    ),
    // The usual commands know only objects, and would deny that a tile's things are there.
    ...spare('open', 'use').map((verb) =>
      withThing(verb, 'Be told which words do that on a map.', () =>
        refuse('On this map, try "{eat}", "{kill}", "{pay}" or "{unlock}".', {
          eat: word('eat'),
          kill: word('kill'),
          pay: word('pay'),
          unlock: word('unlock'),
        }),
      ),
    ),
    ...spare('give', 'put').map((verb) =>
      withThing(verb, 'This is of no use on a map, where all carry their own things.', notHere),
    ),
  ]);
}
