import { describe, expect, test } from 'vitest';
import { isDark } from '../../../server/features/light/index.ts';
import { HOUR, putOn, setPosition } from '../../../server/features/sheet/index.ts';
import { dateInWords } from '../../../server/features/time/calendar.ts';
import { hourOf, weatherOf } from '../../../server/features/time/index.ts';
import { weatherAt } from '../../../server/features/time/weather.ts';
import { land } from './land.ts';

describe('time and weather', () => {
  test('a world starts on a fine morning, and a year has 17 months of 35 days', async () => {
    const { ada } = await land();
    expect(ada.asks('time')).toBe("It is 8 o'clock in the morning, on day 1 of the month of Thaw, in the year 1.");
    expect(ada.asks('weather')).toMatch(/cannot see the sky/);
    expect(ada.asks('north', 'weather')).toBe('The sky is clear today.');
    expect(dateInWords({ now: (595 * 24 - 9) * HOUR })).toBe('day 35 of the month of Snow, in the year 1');
    expect(dateInWords({ now: (595 * 24 - 8) * HOUR })).toBe('day 1 of the month of Thaw, in the year 2');
  });

  test('night falls on the countryside from 19 to 5, and only those awake outdoors are told', async () => {
    const { s, ada, bo, admin, room, hours } = await land();
    for (const player of [ada, bo]) player.goesTo('street');
    setPosition(s.world, bo.entity, 'sleeping');
    s.forget();
    const dark = [];
    for (let hour = 0; hour < 24; hour++) {
      if (isDark(s.world, room('wood'))) dark.push(hourOf(s.world));
      expect([isDark(s.world, room('street')), isDark(s.world, room('hall'))]).toEqual([false, false]);
      hours(1);
    }
    expect(dark).toEqual([19, 20, 21, 22, 23, 0, 1, 2, 3, 4]);
    expect(ada.read()).toMatch(/night falls[^]*sun comes up/);
    for (const player of [bo, admin]) expect(player.views().filter(({ topic }) => topic === 'weather')).toEqual([]);
  });

  test('every kind of weather comes, and those outdoors are told', async () => {
    const { s, ada } = await land();
    const usual = Array.from({ length: 500 }, (_, hour) => weatherAt(hour));
    expect(new Set(usual)).toEqual(new Set(['clear', 'cloudy', 'rain', 'storm']));
    ada.goesTo('street').views();
    while (weatherOf(s.world) !== 'storm') s.world.pulse();
    s.world.pulse();
    expect(ada.read()).toContain('Thunder rolls, and a storm breaks overhead.');
  });
});

describe('sight', () => {
  test('the dark leaves exits, glowing things and what you carry', async () => {
    const { ada, admin } = await land();
    expect(ada.asks('exits')).toMatch(/down: Darkness/);
    const seen = ada.asks('get canoe', 'down');
    expect(seen).toMatch(/too dark[^]*Exits: up/);
    expect(seen).toMatch(/moss/);
    expect(seen).not.toMatch(/Barrels|pebble|rat/);
    expect(ada.asks('look barrels')).toMatch(/see no "barrels"/);
    expect(ada.asks('inventory')).toMatch(/canoe/);
    expect(admin.asks('down')).toMatch(/Barrels[^]*pebble[^]*rat/);
    ada.sees('Someone arrives from above.');
  });

  test("one person's light serves all, until it burns out", async () => {
    const { s, ada, bo } = await land();
    ada.types('get torch');
    const torch = s.world.contents(ada.entity).find(({ def }) => def === 'test:torch');
    putOn(s.world, ada.entity, torch, 'light');
    bo.types('down').views();
    ada.types('down');
    bo.sees('Ada arrives from above.');
    expect(bo.asks('look')).toMatch(/Barrels[^]*pebble[^]*rat/);
    s.world.setValues(torch, [0, 0, 0, 0, 0]);
    expect(bo.asks('look')).toMatch(/too dark/);
  });

  test.each([
    ['infrared', /rat/, /pebble/],
    ['dark-vision', /pebble/, /rat/],
    ['blind', /Exits: up/, /moss/],
  ])('%s in the dark', async (flag, shown, hidden) => {
    const { ada, affect } = await land();
    affect(ada, flag);
    const seen = ada.asks('down');
    expect(seen).toMatch(shown);
    expect(seen).not.toMatch(hidden);
  });

  test('the invisible need detecting, and "visible" ends it', async () => {
    const { s, ada, bo, admin, affect, room } = await land();
    s.world.createObject(s.world.atlas.objects.resolve('ring'), room('hall'));
    affect(bo, 'invisible');
    expect(ada.asks('look') + ada.asks('who')).not.toMatch(/Bo|a ring/i);
    expect(admin.asks('look')).toMatch(/ring[^]*Bo/);
    bo.types('visible');
    affect(ada, 'detect-invisible');
    expect(ada.asks('look')).toMatch(/ring[^]*Bo/);
    expect(bo.asks('visible')).toBe('You are in plain sight already.');
  });

  test('darkness keeps nobody in another room out of "who"', async () => {
    const { ada, bo } = await land();
    bo.types('down');
    expect(ada.asks('who')).toMatch(/Bo/);
    expect(bo.asks('who')).toMatch(/Ada/);
  });

  test('scan sees along open ways, and not into the dark', async () => {
    const { ada, bo, admin } = await land();
    bo.goesTo('peak');
    admin.goesTo('vault');
    expect(ada.asks('scan north')).toMatch(/North, 3 steps away: Bo/);
    expect(ada.asks('scan west')).toBe('You see nobody to the west.');
    expect(ada.asks('scan')).toMatch(/^Nearby:\s+Down, 1 step away: too dark to see$/);
  });
});

describe('stealth', () => {
  test('a sneak is noticed by the staff alone', async () => {
    const { s, ada, bo, admin, teach } = await land();
    expect(bo.asks('sneak')).toMatch(/learn/);
    teach(ada, 'sneak');
    expect(ada.asks('sneak')).toBe('You begin to move without a sound.');
    s.forget();
    ada.types('north');
    bo.sees();
    admin.sees('Ada goes north.');
  });

  test.each(['say boo', 'north', 'visible'])('hiding lasts until "%s"', async (line) => {
    const { ada, bo, teach } = await land();
    teach(ada, 'hide');
    ada.types('hide', 'look');
    expect(bo.asks('look')).not.toMatch(/Ada/);
    ada.types(line);
    expect(bo.goesTo(ada.entity.place).asks('look')).toMatch(/Ada/);
  });
});
