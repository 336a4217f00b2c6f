import { expect, test } from 'vitest';
import { chanceSetting } from '../../../server/games/chance/limits.ts';
import { hall, room } from '../room.ts';

const CASINO = hall('games:slots, games:highdice');
const PLAYS = ['pull', 'roll 10', 'game slots', 'game highdice 10'];
const panelsOf = (player) =>
  player
    .types('look')
    .views()
    .filter(({ kind }) => kind === 'tabletop');

test('restarts, reloads, dropped links and refused bets re-roll nothing', async () => {
  const [calm, rough] = [await room(CASINO), await room(CASINO)];
  for (const [index, line] of [...PLAYS, ...PLAYS].entries()) {
    rough.ada.types('roll 900').leaves();
    await rough.s.restart();
    await rough.s.reload(CASINO.replace('A hall.', `Hall ${index}.`));
    rough.ada.returns();
    const seen = rough.ada.asks(line);
    expect(seen).toContain('You now have');
    expect(seen).toBe(calm.ada.asks(line));
  }
});

test('each game brings a panel with the room, and its buttons play', async () => {
  const { ada } = await room(CASINO);
  const panels = panelsOf(ada);
  expect(panels).toMatchObject([
    { game: 'slots', aside: true },
    { game: 'highdice', aside: true },
  ]);
  for (const { command } of panels.flatMap(({ actions }) => actions))
    expect(ada.asks(command)).toContain('You now have');
});

test.each(['off', false])('with games.chance %s nothing is played or offered', async (value) => {
  const { ada, refused } = await room(CASINO, { settings: { 'games.chance': value } });
  for (const line of PLAYS) expect(refused(ada, line)).toMatch(/^Sorry, games of chance are turned off/);
  for (const line of ['look machine', 'look dice']) expect(ada.asks(line)).toMatch(/^Sorry, [^\n]+$/);
  expect(panelsOf(ada)).toEqual([]);
});

test('the setting is on unless it is turned off, and takes nothing else', () => {
  const read = (value) => chanceSetting.schema.safeParse(value).data;
  expect([undefined, 'on', 'true', true, 'OFF', 'false', 'maybe'].map(read)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    undefined,
  ]);
});

test.each(['slots', 'highdice'])('help %s gives credit', async (topic) => {
  expect((await room(CASINO)).ada.asks(`help ${topic}`)).toContain('Robert "Sembiance" Schultz');
});
