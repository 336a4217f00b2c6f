import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';
import { ARMOURY } from './armoury.ts';

const oneOf = (words) => fc.constantFrom(...words.split(','));
const thing = oneOf(
  'all,all,all.coin,coin,sword,2.sword,long sword,key,bag,sack,blue bag,chest,anvil,#3,#9,"red sack",rack',
);
const holder = oneOf('bag,sack,blue,chest,2.bag,anvil');
const joined = (...parts) => fc.tuple(...parts).map((words) => words.join(' '));
const line = fc.oneof(
  joined(oneOf('get,get,get,drop,look,look in,examine,pick up'), thing),
  joined(oneOf('get'), thing, oneOf('from,'), holder),
  joined(oneOf('put'), thing, oneOf('in,'), holder),
  joined(oneOf('give'), thing, oneOf('to,'), oneOf('ada,bo,cyd,cat,me')),
  joined(oneOf('open,close,lock,unlock'), oneOf('chest,door,down,up,trapdoor,bag,chest with key')),
  oneOf('get all,n,s,u,d,enter,home,i,l,exits,1,2,long,blue,'),
  joined(oneOf('get,put,give,look,open,unlock,enter,go,'), fc.string({ unit: 'binary-ascii' }), thing),
);

const layout = (world) => new Map([...world.entities.all()].map(({ id, place }) => [id, place]));

test('random play never throws, and leaves every entity in exactly one place', async () => {
  const areas = [...(await scene(ARMOURY)).world.atlas.areas.values()];
  let stowed = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), line), { minLength: 60, maxLength: 120 }), async (turns) => {
      const s = await scene('', { areas });
      const players = s.cast('Ada', 'Bo', 'Cyd');
      const ids = [...layout(s.world).keys()];
      for (const [who, typed] of turns) {
        stowed += Number(players[who].asks(typed).startsWith('You put'));
        // Walking down from the rooms misses whatever is lost, or has been put inside itself.
        const within = (place) => s.world.contents(place).flatMap(({ id }) => [[id, place], ...within(id)]);
        const found = areas[0].rooms.flatMap(({ id }) => within(id));
        expect(found.map(([id]) => id).toSorted((a, b) => a - b)).toEqual(ids);
        expect(found.filter(([id, place]) => s.world.entity(id).place !== place)).toEqual([]);
      }
      const before = layout(s.world);
      await s.restart();
      expect(layout(s.world)).toEqual(before);
    }),
    { seed: 2, numRuns: 60 },
  );
  expect(stowed).toBeGreaterThan(20);
});
