import { describe, expect, test } from 'vitest';
import { dealDamage } from '../../../server/features/combat/index.ts';
import { maximaOf } from '../../../server/features/sheet/index.ts';
import { HALL, scene } from '../../support/scene.ts';

const DEN = `${HALL}creatures:
  - { id: rat, name: a rat, level: 1, hitPoints: 1d1+24, damage: 1d1+0 }
`;

async function fight(level) {
  const s = await scene(DEN);
  const [ada, bo] = s.cast('Ada', 'Bo');
  const rat = s.world.createMobile(s.world.atlas.mobiles.get('test:rat'), s.world.roomOf(ada.entity));
  ada.types(`config combat ${level}`).read();
  ada.types('kill rat');
  s.wait(6);
  return { s, ada, bo, rat };
}

describe('combat', () => {
  test('when short is a line a round, while others hear each blow and review has them', async () => {
    const { ada, bo } = await fight('short');
    const round = /^A rat is [a-z ]+\. You have \d+ of \d+\.$/;
    ada.sees('You attack a rat.', round, round);
    expect(bo.read()).toMatch(/Ada's \w+ (hits|misses) a rat/);
    expect(ada.asks('review combat 30')).toMatch(/Your \w+ (hits|misses) a rat/);
  });

  test('when off tells only the start, danger and the end', async () => {
    const { s, ada, rat } = await fight('off');
    ada.sees('You attack a rat.');
    const amount = Math.ceil(maximaOf(s.world, ada.entity).hitPoints / 2);
    dealDamage(s.world, { victim: ada.entity, amount, kind: 'fire', noun: 'fire' });
    s.wait(3);
    ada.sees(/You have \d+ of \d+\.$/);
    dealDamage(s.world, { attacker: ada.entity, victim: rat, amount: 500, kind: 'bash', noun: 'kick' });
    expect(ada.read()).toMatch(/^A rat is dead!\nYou gain/);
  });
});

test('a silenced topic keeps your own words, outlives a restart and comes back', async () => {
  const s = await scene();
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  ada.types('config speech off', 'config movement off');
  await s.restart();
  s.forget();
  bo.types('say hello', 'smile', 'north');
  ada.sees();
  cy.sees(/hello/, /smiles/, /north/);
  ada.types('say anyone?').sees(/^You .*anyone/);
  ada.types('review speech').sees('Latest lines of speech:', /hello/, /smiles/, /anyone/);
  ada.types('config movement full').read();
  bo.types('south');
  ada.sees(/^Bo /);
});

test('short rooms are described only on a look', async () => {
  const s = await scene();
  const [ada] = s.cast('Ada');
  ada.types('config rooms short').read();
  ada.types('north').sees('The Yard', 'Exits: south');
  ada.types('look').sees('The Yard', 'A bare yard.', 'Exits: south');
});

test('short boards tell a move and whose turn it is, and still refresh the panel', async () => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  s.world.createObject(s.world.atlas.objects.get('games:checkers'), s.world.roomOf(ada.entity));
  ada.types('config reader on', 'config boards short', 'sit');
  bo.types('config boards short', 'sit');
  s.forget();
  ada.types('move 11-15').sees('You play 11-15.', /^White to move/);
  expect(bo.views()).toContainEqual(expect.objectContaining({ kind: 'board', aside: true }));
  expect(ada.asks('board')).toContain('Black men:');
});

describe('review', () => {
  test('keeps a tell through a flood of talk, in order, and never repeats itself', async () => {
    const s = await scene();
    const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
    bo.types('tell ada psst', ...Array.from({ length: 40 }, (_, line) => `say line ${line}`));
    s.forget();
    ada.types('review tell').sees('Latest lines of tells:', /psst/);
    ada.types('review 2').sees('Latest lines:', /line 38/, /line 39/);
    expect(ada.asks('review say 30').split('\n')).toHaveLength(31);
    cy.types('review tells').sees('There are no lines of tells yet.');
  });

  test('refuses what it does not have', async () => {
    const [ada] = (await scene()).cast('Ada');
    ada.types('review cheese').sees(/^There is no topic "cheese". The topics are combat/);
    for (const count of [0, 31]) ada.types(`review ${count}`).sees('You can review from 1 to 30 lines.');
  });
});

test('what a crowd heard can be reviewed by those in it, in order with their own lines', async () => {
  const s = await scene();
  const letters = 'abcdefgh'.split('');
  const [ada, bo, cyd] = s.cast('Ada', 'Bo', 'Cyd', ...letters.flatMap((a) => letters.map((b) => `Ex${a}${b}`)));
  cyd.types('north');
  ada.types('say one', 'tell bo two', 'say three');
  expect(bo.asks('review 3')).toMatch(/one[^]*two[^]*three/);
  expect(cyd.asks('review speech')).toBe('There are no lines of speech yet.');
});
