import { expect, test } from 'vitest';
import { BUILT_IN_SOCIALS } from '../../../server/features/socials/built-in.ts';
import { HALL, scene } from '../../support/scene.ts';

test('each viewer reads a social from their own side', async () => {
  const [ada, bob, cyd] = (await scene()).cast('Ada', 'Bob', 'Cyd');
  ada.types('cheer', 'cheer bob', 'smile at bob', 'cheer me');
  ada.sees('You give three cheers.', 'You cheer Bob on.', 'You smile at Bob.', 'You cheer yourself on.');
  bob.sees('Ada gives three cheers.', 'Ada cheers you on.', 'Ada smiles at you.', 'Ada cheers themself on.');
  cyd.sees('Ada gives three cheers.', 'Ada cheers Bob on.', 'Ada smiles at Bob.', 'Ada cheers themself on.');
});

test('a target who is not there is refused, and nobody else hears of it', async () => {
  const [ada, bob] = (await scene()).cast('Ada', 'Bob');
  ada.types('wave zed').sees('You see nobody called "zed" here.');
  bob.sees();
});

test('every built-in social is listed, and is one whole sentence for each viewer', async () => {
  const [ada, bob, cyd] = (await scene()).cast('Ada', 'Bob', 'Cyd');
  const names = BUILT_IN_SOCIALS.map(({ name }) => name);
  expect(ada.asks('socials').split('\n')[1].split(', ')).toEqual(names.toSorted());
  for (const name of names) {
    for (const target of ['', 'bob', 'me']) {
      ada.types(`${name} ${target}`).sees(/^You [^{}]+\.$/);
      bob.sees(target === 'bob' ? /^Ada \w+s [^{}]*\byour?\b[^{}]*\.$/ : /^Ada \w+s\b[^{}]*\.$/);
      cyd.sees(target === 'bob' ? /^Ada .*Bob/ : /^Ada /);
    }
  }
});

test("an area's socials are added, win, and follow a reload", async () => {
  const s = await scene(`${HALL}
socials:
  - { name: smile, alone: '{Actor} {beam}.' }
  - { name: juggle, alone: '{Actor} {juggle}.' }
`);
  const [ada] = s.cast('Ada');
  ada.types('smile', 'jugg').sees('You beam.', 'You juggle.');
  expect(ada.asks('socials')).toContain('juggle');
  await s.reload(HALL);
  expect(ada.asks('smile')).toBe('You smile.');
  expect(ada.asks('juggle')).toMatch(/^There is no command "juggle"/);
});

test('a social may have a line for each viewer, and lack some', async () => {
  const [area] = (await scene()).world.atlas.areas.values();
  const poke = {
    name: 'poke',
    alone: { others: '{Actor} pokes about.' },
    atTarget: { actor: 'Poked {target}.', target: 'Ouch, {actor}!' },
    notFound: 'Only air.',
  };
  const [ada, bob, cyd] = (await scene(HALL, { areas: [{ ...area, socials: [poke] }] })).cast('Ada', 'Bob', 'Cyd');
  ada.types('poke bob', 'poke zed', 'poke me').sees('Poked Bob.', 'Only air.', 'You do so.');
  bob.sees('Ouch, Ada!', 'Ada pokes about.');
  cyd.sees('Ada pokes about.');
});
