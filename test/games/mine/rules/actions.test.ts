import { expect, test } from 'vitest';
import * as rules from '../../../../server/games/mine/rules/index.ts';
import { after, data, drawn, holding, outcome, sketch, verdict } from './sketch.ts';

const { hook, move, use, stanceOf, DIRECTIONS } = rules;
const reach = (site: rules.Site) => DIRECTIONS.filter((direction) => use(site, direction).kind === 'done');

test('D9: a move goes one cell, or steps up on to a block if both cells above are open', () => {
  const site = sketch(['   ', ' S"', '""#']);
  expect(outcome(move(site, 'left')).miner).toMatchObject({ at: [0, 1], facing: 'left' });
  expect(outcome(move(site, 'right')).motions).toEqual([
    {
      kind: 'walk',
      ref: 'ada',
      path: [
        [1, 0],
        [2, 0],
      ],
    },
  ]);
  expect(verdict(move(site, 'down'))).toBe('blocked');
  expect(verdict(move(sketch(['#.', 'M#', '##']), 'right'))).toBe('blocked');
  expect(verdict(move(sketch(['.#', 'M#', '##']), 'right'))).toBe('blocked');
  expect(verdict(move(sketch(['..', 'M.', '##']), 'left'))).toBe('edge');
});

test('D10: caves can be climbed any way, and the sky cannot', () => {
  const site = sketch(['...', '.M.', '...']);
  expect(stanceOf(site.mine, site.miner)).toBe('climbing');
  const ends = (['left', 'right', 'up', 'down'] as const).map((way) => outcome(move(site, way)).miner.at.join());
  expect(ends).toEqual(['0,1', '2,1', '1,0', '1,2']);
  expect(verdict(move(sketch([' ', 'M', '#']), 'up'))).toBe('sky');
});

test('D10: a fall ends standing or climbing, and surface returns to the top', () => {
  const site = sketch([' S ', ' " ', '"#.', '##.']);
  expect(outcome(move(site, 'left')).miner.at).toEqual([0, 1]);
  expect(outcome(move(site, 'right')).motions[1]).toEqual({
    kind: 'fall',
    ref: 'ada',
    path: [
      [2, 1],
      [2, 2],
    ],
  });
  expect(rules.surface(sketch([' ', ' ', '"', 'M', '='])).miner.at).toEqual([0, 1]);
});

test('D14, D15: each tool recharges to the level, lowering caps the charges and raising adds none', () => {
  let site = sketch(['M', '#']);
  expect(site.miner).toMatchObject({ level: 1, charge: { pickaxe: 0, drill: 0, tnt: 0 } });
  for (const level of [0, 8, 1.5, NaN]) expect(verdict(rules.setPower(site, level))).toBe('no-such-level');
  site = after(site, rules.setPower(site, 5));
  site = after(site, rules.recharge(site, 'drill'));
  site = after(site, rules.chooseTool(site, 'drill'));
  expect(rules.chargeOf(site.miner)).toBe(5);
  site = after(site, rules.setPower(site, 2));
  site = after(site, rules.setPower(site, 7));
  expect(site.miner).toMatchObject({ level: 7, charge: { pickaxe: 0, drill: 2, tnt: 0 } });
});

test('D15, D16: stone and treasure cost a charge, dirt and grass are free, and the miner stays put', () => {
  const rows = ['#"#', ':M*', '==='];
  const empty = sketch(rows, holding('pickaxe', 0));
  expect(reach(empty)).toEqual(['left', 'up']);
  expect(use(empty, 'right')).toEqual({ kind: 'recharge', tool: 'pickaxe' });
  expect(verdict(use(empty, 'down-left'))).toBe('mantle');
  expect(verdict(use(empty))).toBe('needs-direction');
  expect(verdict(use(sketch(rows), 'left'))).toBe('no-tool');
  const hit = outcome(use(sketch(rows, holding('pickaxe', 2)), 'right'));
  expect(hit).toMatchObject({ treasures: [[2, 1]], miner: { at: [1, 1], charge: { pickaxe: 1 } } });
  expect(drawn(hit.mine)).toEqual(['#"#', ':..', '===']);
  expect(outcome(use(sketch(['M#', '##'], holding('pickaxe', 2)), 'right')).miner.charge.pickaxe).toBe(1);
});

test('D17: the pickaxe reaches all round, but not underfoot or through a closed corner', () => {
  const site = sketch(['###', '.M#', '###'], holding('pickaxe', 1));
  expect(reach(site)).toEqual(['right', 'up', 'up-left', 'down-left']);
  const refusals = (['left', 'down', 'up-right'] as const).map((direction) => verdict(use(site, direction)));
  expect(refusals).toEqual(['nothing-there', 'underfoot', 'corner']);
});

test.each(['pickaxe', 'drill', 'tnt'] as const)('D17: a climber must hook on to use the %s', (tool) => {
  const site = sketch(['###', '#M#', '#.#', '#.#'], holding(tool, 1, 1));
  expect(verdict(use(site, 'right'))).toBe('climbing');
  expect(verdict(use(after(site, hook(site, 'left')), 'right'))).toBe('done');
});

test('D17: a hook shuts off its own side, and moving releases it', () => {
  const site = sketch(['###', '#M#', '#.#'], holding('pickaxe', 1));
  expect(reach(after(site, hook(site, 'left')))).toEqual(['right', 'up', 'down-right']);
  expect(reach(after(site, hook(site, 'up')))).toEqual(['left', 'right', 'down-left', 'down-right']);
  expect(outcome(move(after(site, hook(site, 'up')), 'down')).miner).not.toHaveProperty('hook');
  const bare = sketch(['=M.']);
  const refusals = (['left', 'right', 'up'] as const).map((side) => verdict(hook(bare, side)));
  expect(refusals).toEqual(['mantle', 'nothing-there', 'edge']);
});

test('D17, D23: whoever loses a hook or a floor to another miner falls', () => {
  const site = sketch(['    ', ' "S ', '.##.'], holding('pickaxe', 0));
  const others: rules.Bystander[] = [
    { ref: 'hanging', miner: { ...site.miner, at: [0, 1], hook: 'right' } },
    { ref: 'standing', miner: { ...site.miner, at: [1, 0] } },
    { ref: 'elsewhere', miner: { ...site.miner, at: [3, 2] } },
  ];
  const moved = outcome(use({ ...site, others }, 'left')).others;
  expect(moved.map(({ ref, miner, fell }) => [ref, miner.at, miner.hook, fell])).toEqual([
    ['hanging', [0, 2], undefined, true],
    ['standing', [1, 1], undefined, true],
  ]);
});

test('D18: with charge 2, the drill goes through dirt, stone, dirt and treasure', () => {
  const bored = outcome(use(sketch(['M:#:*:', '######'], holding('drill', 2)), 'right'));
  expect(bored).toMatchObject({ treasures: [[4, 0]], miner: { at: [4, 0], charge: { drill: 0 } } });
  expect(drawn(bored.mine)[0]).toBe('.....:');
});

test('D18: it needs a charge and a straight line, and stops before open space, mantle or the edge', () => {
  expect(verdict(use(sketch(['M:', '##'], holding('drill', 0)), 'right'))).toBe('recharge');
  expect(verdict(use(sketch(['M:', '##'], holding('drill', 1)), 'down-right'))).toBe('not-straight');
  for (const row of ['M:#.#', 'M:#=#', 'M:#']) {
    const { miner } = outcome(use(sketch([row, '#####'], holding('drill', 7)), 'right'));
    expect(miner).toMatchObject({ at: [2, 0], charge: { drill: 6 } });
  }
});

test('D19: the drill stays in hand only if the miner ends up standing', () => {
  const site = sketch(['##', 'M#', '#.', '##'], holding('drill', 1));
  const ends = (['down', 'right', 'up'] as const).map((way) => outcome(use(site, way)));
  expect(ends.map(({ mine, miner }) => `${miner.tool} ${stanceOf(mine, miner)}`)).toEqual([
    'drill standing',
    'hand climbing',
    'hand climbing',
  ]);
});

test('D23: a saved miner comes back where they were, or else on the surface', () => {
  const { mine, miner } = sketch(['  ', '""', 'M#', '=='], holding('drill', 9, 9));
  const restored = (change: Partial<rules.Miner>) =>
    rules.restoreMiner(data, mine, { ...miner, ...change }, 'this-mine');
  expect(restored({ hook: 'right' })).toMatchObject({ at: [0, 2], hook: 'right', level: 7, charge: { drill: 7 } });
  expect(restored({ hook: 'left' })).not.toHaveProperty('hook');
  expect(restored({ at: [1, 2] }).at).toEqual([1, 0]);
  expect(restored({ at: [90, 90] }).at).toEqual([1, 0]);
  expect(rules.restoreMiner(data, mine, miner, 'older-mine').at).toEqual([0, 0]);
});
