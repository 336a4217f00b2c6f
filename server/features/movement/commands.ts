import {
  answeringTo,
  command,
  didYouMean,
  DIRECTION_LETTERS,
  DIRECTIONS,
  form,
  here,
  homeRoom,
  parseNaming,
  refuse,
  runCommand,
  wordsIn,
  type Command,
  type Refusal,
} from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { entrancesOf } from './exits.ts';
import { tryMove, walk } from './moving.ts';

const group = 'Moving';

const directions = DIRECTIONS.map((direction) =>
  command({
    syntax: direction,
    aliases: [DIRECTION_LETTERS[direction]],
    group,
    role: 'player',
    help: `Go ${direction}.`,
    run: ({ world, actor }) => walk(world, actor, direction),
  }),
);

const go = command({
  syntax: 'go <direction:direction>',
  group,
  role: 'player',
  help: 'Walk in a direction. The direction alone does the same, and so does its letter: "north" or "n".',
  run: ({ world, actor, direction }) => walk(world, actor, direction),
  also: [
    form('go [to] <place:words>', ({ world, actor, place }) =>
      answeringTo(parseNaming(place).words, entrancesOf(world, here(world, actor)), ({ name }) => wordsIn(name))
        .length > 0
        ? runCommand(world, actor, `enter ${place}`)
        : refuse('"{typed}" is not a direction.', { typed: place }),
    ),
  ],
});

function offer(names: readonly string[]): string {
  return listInWords(
    names.map((name) => `"enter ${name}"`),
    'or',
  );
}

function noSuchEntrance(typed: string, names: readonly string[]): Refusal {
  const hint = didYouMean(typed, names) || ` Type ${offer(names)}.`;
  return refuse('There is no "{typed}" to enter here.{hint}', { typed, hint });
}

const enter = command({
  syntax: 'enter <place:words?>',
  group,
  role: 'player',
  help: 'Go into one of the places that a room lists after "Enter". Where there is just one, "enter" alone will do.',
  run({ world, actor, place }) {
    const from = here(world, actor);
    const entrances = entrancesOf(world, from);
    if (entrances.length === 0) return refuse('There is nothing to enter here. Type "exits" for the ways out.');
    const inFull = entrances.filter(({ name }) => place === undefined || name.toLowerCase() === place.toLowerCase());
    const fitting =
      inFull.length > 0 ? inFull : answeringTo(parseNaming(place ?? '').words, entrances, ({ name }) => wordsIn(name));
    const [entrance] = fitting;
    if (!entrance)
      return noSuchEntrance(
        place ?? '',
        entrances.map(({ name }) => name),
      );
    if (fitting.length > 1) return refuse('Which one? Type {ways}.', { ways: offer(fitting.map(({ name }) => name)) });
    return tryMove(
      world,
      { actor, from, to: entrance.to, how: 'enter' },
      {
        leaves: '{Actor} {take} the way marked "{name}".',
        arrives: '{Actor} {arrive}.',
        slots: { name: entrance.name },
      },
    );
  },
});

const home = command({
  syntax: 'home',
  group,
  role: 'player',
  essential: true,
  // Or "h", meant for help, would lose a player their place.
  spelledOut: true,
  help: 'Go back to where the world starts, from anywhere.',
  run({ world, actor }) {
    const [from, to] = [here(world, actor), homeRoom(world)];
    if (from.id === to.id) return refuse('{Actor} {are} home already.');
    return tryMove(
      world,
      { actor, from, to, how: 'home' },
      { leaves: '{Actor} {go} home.', arrives: '{Actor} {come} home.' },
    );
  },
});

export const commands: readonly Command[] = [...directions, go, enter, home];
