import {
  command,
  refuse,
  showPlace,
  runCommand,
  setKeyMode,
  type Call,
  type Command,
  type Refusal,
} from '../../engine/index.ts';
import { TOOLS, type Tool } from '../../protocol/mine-views.ts';
import { askToRecharge, choosePower, goToSurface, hookOn, rechargeForFree, takeTool, useTool, walk } from './deeds.ts';
import { press } from './keys.ts';
import { openSheet } from './menu.ts';
import { playing, type Play } from './play.ts';
import { loadProfile, startProfile } from './profile-switching.ts';
import { refusalFor } from './refusals.ts';
import { DIRECTIONS, type Direction, type Way } from './rules/index.ts';
import { aim, wholeMine } from './showing.ts';
import { SIDES, statusLine, WAYS } from './words.ts';

const group = 'The mine';

/** A typed command ends any aim that a key began. */
function typed(call: Call, rule: (play: Play) => Refusal | void): Refusal | void {
  call.world.set(aim, call.actor, undefined);
  return playing(call, 'typed', rule);
}

function simple(
  syntax: string,
  help: string,
  rule: (play: Play) => Refusal | void,
  aliases?: readonly string[],
): Command {
  return command({ syntax, aliases, group, role: 'player', help, run: (call) => typed(call, rule) });
}

const SHORT_FORMS = new Map(Object.entries({ l: 'left', r: 'right', u: 'up', d: 'down', above: 'up', below: 'down' }));

/** Reads "left", "up left", "left-up", "upleft" and "u l". */
function directionIn(text: string): Direction | undefined {
  const words = text
    .toLowerCase()
    .replace(/up|down/, ' $& ')
    .split(/[\s-]+/)
    .filter((word) => word !== '')
    .map((word) => SHORT_FORMS.get(word) ?? word);
  return DIRECTIONS.find((direction) => direction === words.join('-') || direction === words.toReversed().join('-'));
}

const WAY_ALIASES: Readonly<Record<Way, readonly string[]>> = { left: ['west'], right: ['east'], up: [], down: [] };

const TOOL_HELP: Readonly<Record<Tool, string>> = {
  hand: 'Put your tool away.',
  pickaxe: 'Take the pickaxe, which breaks one block next to you.',
  drill: 'Take the drill, which bores in a straight line and pulls you along.',
  tnt: 'Take the TNT, which clears a space all round you. It needs a full charge, and somewhere to run to.',
};

export const commands: readonly Command[] = [
  ...WAYS.map((way) => simple(way, `Move one block ${way}.`, (play) => walk(play, way), WAY_ALIASES[way])),
  command({
    syntax: 'go <way:text?>',
    aliases: ['north', 'south', 'climb'],
    group,
    role: 'player',
    help: 'Move left, right, up or down, as in "go left".',
    run(call) {
      const way = WAYS.find((one) => one === directionIn(call.way ?? ''));
      if (way) return typed(call, (play) => walk(play, way));
      return refuse('The mine is seen from the side. Type "left", "right", "up" or "down".');
    },
  }),
  ...TOOLS.map((tool) =>
    command({
      syntax: `${tool} <direction:text?>`,
      group,
      role: 'player',
      help: TOOL_HELP[tool],
      run: (call) =>
        typed(call, (play) => takeTool(play, tool)) ??
        (call.direction === undefined ? undefined : runCommand(call.world, call.actor, `use ${call.direction}`)),
    }),
  ),
  command({
    syntax: 'use <direction:text?>',
    aliases: ['dig'],
    group,
    role: 'player',
    help: 'Dig with your tool, as in "use down" or "use up left". TNT needs no direction.',
    run: (call) =>
      typed(call, (play) => {
        if (TOOLS.some((tool) => call.direction?.toLowerCase().startsWith(`${tool} `))) {
          return runCommand(call.world, call.actor, call.direction ?? '');
        }
        const named = TOOLS.find((tool) => tool === call.direction?.toLowerCase());
        if (named && named !== play.miner.tool) return takeTool(play, named);
        if (named || call.direction === undefined) return useTool(play);
        const direction = directionIn(call.direction);
        return direction ? useTool(play, direction) : refusalFor(play, 'needs-direction');
      }),
  }),
  command({
    syntax: 'hook <side:text?>',
    group,
    role: 'player',
    help: 'Hang from the block to your left, to your right or above, so that you can dig while you climb.',
    run(call) {
      const side = SIDES.find((one) => one === directionIn(call.side ?? ''));
      if (side) return typed(call, (play) => hookOn(play, side));
      return refuse('Type "hook left", "hook right" or "hook up".');
    },
  }),
  command({
    syntax: 'power <level:number?>',
    group,
    role: 'player',
    help: 'Choose how much charge each sum gives, as in "power 3". Each power has its own kind of sum.',
    run: (call) =>
      typed(call, (play) => {
        if (call.level !== undefined) return choosePower(play, call.level);
        const slots = { ...play.data.power, status: statusLine(play) };
        return play.world.reply(
          play.actor,
          '{status} Type "power" and a number from {least} to {most} to change it.',
          slots,
        );
      }),
  }),
  simple('recharge', 'Do a sum now, to charge the tool in your hand.', askToRecharge, ['=']),
  simple('surface', 'Go straight back to the top of the mine.', goToSurface),
  simple(
    'journal',
    'See your finds, your achievements and the sums that you have solved.',
    (play) => openSheet(play, 'journal'),
    ['j', 'score', 'inventory'],
  ),
  simple('menu', 'Start a new game, or go back to one of your others.', (play) => openSheet(play, 'menu')),
  simple('map', 'See the mine around you, as "look" does.', ({ world, actor }) => showPlace(world, actor)),
  command({
    syntax: 'new <name:text?>',
    group,
    role: 'player',
    spelledOut: true,
    help: 'Start a new game under a name, with an empty journal. Your other games are kept.',
    run: (call) =>
      typed(call, (play) => (call.name === undefined ? openSheet(play, 'name') : startProfile(play, call.name))),
  }),
  command({
    syntax: 'profile <name:text?>',
    group,
    role: 'player',
    help: 'Go back to one of your other games.',
    run: (call) =>
      typed(call, (play) => (call.name === undefined ? openSheet(play, 'menu') : loadProfile(play, call.name))),
  }),
  simple('keys', 'Play one key at a time in a terminal, with the arrows. Press Q to go back to typing.', (play) => {
    setKeyMode(play.world, play.actor, 'on');
    play.world.show(play.actor, wholeMine(play));
    play.world.reply(
      play.actor,
      'Move with the arrows. Press the question mark for all the keys, or Q to go back to typing.',
    );
  }),
  simple('controls', 'List what each key does.', (play) => openSheet(play, 'keys')),
  command({
    syntax: 'key <name:text>',
    group,
    role: 'player',
    help: 'Press one key by its name, as in "key left". The page and the "keys" command do this for you.',
    run: (call) => playing(call, 'key', (play) => press(play, call.name.toLowerCase())),
  }),
  command({
    syntax: 'freecharge',
    group,
    role: 'admin',
    help: 'Charge all your tools without a sum, to try out a mine.',
    run: (call) => typed(call, rechargeForFree),
  }),
];
