import { describe, expect, test } from 'vitest';
import { findCommand, homeRoom } from '../../server/engine/index.ts';
import { greetingOf } from '../../server/features/help/index.ts';
import { plain } from '../../server/protocol/text.ts';
import { areas, newcomer, problems, skipped } from './world.ts';

const area = (wanted) => areas.find(({ id }) => id === wanted);

/** Types the lines, none of which may be refused, and returns the last reply. */
function plays(player, ...lines) {
  for (const line of lines.slice(0, -1)) {
    expect(
      player
        .types(line)
        .views()
        .filter(({ topic }) => topic === 'refusal'),
      line,
    ).toEqual([]);
  }
  return player.asks(lines.at(-1));
}

test('the bundled world loads without so much as a warning', () => {
  expect({ problems, skipped }).toEqual({ problems: [], skipped: [] });
  expect(area('inn').rooms.length).toBeGreaterThanOrEqual(10);
  expect(area('college').rooms.length).toBeGreaterThanOrEqual(30);
});

test('every room can be reached from the start', async () => {
  const [, { world }] = await newcomer();
  const reached = new Set([homeRoom(world)]);
  for (const { exits, entrances = [] } of reached) {
    for (const { to } of [...exits, ...entrances]) reached.add(world.atlas.destination(to));
  }
  expect(new Set([...reached].map(({ id }) => id))).toEqual(new Set(world.atlas.rooms.ids()));
});

describe('the inn', () => {
  test('greets, and starts a player beside the checkers board', async () => {
    const [ada, { world }] = await newcomer();
    expect(plain(greetingOf(world))).toMatch(/^Welcome to the Kettle and Compass/);
    expect(ada.asks('look')).toMatch(/^The Taproom\n.*Enter: college, valley, stars.*\n.*checkers/s);
    expect(plays(ada, 'look board', 'help checkers', 'board fen')).toMatch(/B:W21,/);
  });

  test('has no detail that something else hides', async () => {
    const [ada] = await newcomer();
    for (const { id, details = [] } of area('inn').rooms) {
      for (const { keywords, text } of details) {
        for (const word of keywords)
          expect(ada.goesTo(id).asks(`look ${word}`), `${id} ${word}`).toContain(plain(text));
      }
    }
  });

  test('teaches only commands that exist', async () => {
    const [ada, { world }] = await newcomer();
    const { rooms, objects, mobiles, helps } = area('inn');
    const texts = [...rooms, ...objects, ...mobiles, ...helps, ...rooms.flatMap(({ details = [] }) => details)];
    const taught = texts.flatMap(({ text, description }) => [
      ...plain(text ?? description ?? '').matchAll(/"([a-z]+)[^"]*"/g),
    ]);
    expect(taught.length).toBeGreaterThan(30);
    expect(taught.map(([, word]) => word).filter((word) => !findCommand(world, ada.entity, word))).toEqual([]);
  });

  test('has a cellar that opens to the key from the chest, a way out, and a key for the next guest', async () => {
    const [ada, s] = await newcomer();
    expect(plays(ada, 'north', 'open trapdoor')).toContain('locked');
    expect(plays(ada, 'south', 'up', 'east', 'open chest', 'look in chest')).toContain('a brass key');
    plays(ada, 'take key from chest', 'west', 'down', 'north', 'unlock trapdoor', 'open trapdoor', 'look');
    expect(ada.asks('down')).toMatch(/^The Cellar\n.*medal/s);
    expect(plays(ada, 'take medal', 'west')).toMatch(/^The Yard/);

    ada.leaves('quit');
    s.wait(6 * 60);
    const [bob] = s.cast('Bob');
    expect(plays(bob, 'up', 'east', 'open chest', 'look in chest')).toContain('a brass key');
  });

  test('has an apple for the pony, and company to practise on', async () => {
    const [ada] = await newcomer();
    plays(ada, 'toast', 'east', 'pat cat', 'west', 'west', 'bow to goose', 'open gate', 'north', 'look');
    expect(plays(ada, 'take apple', 'put apple in basket', 'take 2.apple', 'south', 'west', 'give apple to pony')).toBe(
      'You give a red apple to a stout pony.',
    );
  });
});

describe('the college', () => {
  const walk = (player, steps) => plays(player, ...steps);

  test('leads from clue to clue to the cave, whose gold stays there', async () => {
    const [ada] = await newcomer();
    expect(ada.asks('enter college')).toMatch(/^I am in the gateway of Quill College/);
    expect(walk(ada, 'e')).toContain('portrait in the dining hall');
    expect(walk(ada, 'wnn')).toContain('Begin with my maps');
    expect(walk(ada, 'sen')).toContain('At the first fork, steer for the sunrise');
    expect(walk(ada, 'swwws')).toContain('At the second fork, steer for the Pole Star');
    expect(walk(ada, 'neennnwwwn')).toContain('At the third fork, steer for the sunset');
    expect(walk(ada, 'seeenneennn')).toContain('at the first fork');
    expect(walk(ada, 'enw')).toMatch(/^I am in the pirate's cave!.* There is a bag of gold here\./);
    expect(plays(ada, 'take gold', 'home')).toMatch(/I leave a bag of gold behind\.\n(.*\n)?The Taproom/);
  });

  test('washes a wrong turning back to the cove', async () => {
    const [ada] = await newcomer();
    expect(walk(ada.goesTo('college:cove'), 'nws')).toMatch(/^I am in a shingle cove/);
  });

  test('has a page that says how to get home and credits its source', async () => {
    const [ada] = await newcomer();
    expect(ada.asks('enter college', 'help college')).toMatch(/"home".*course exercise/s);
  });
});
