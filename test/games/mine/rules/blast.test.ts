import { expect, test } from 'vitest';
import { use, type Bystander } from '../../../../server/games/mine/rules/index.ts';
import { data, drawn, holding, outcome, sketch, verdict } from './sketch.ts';

const ROCK = '#########';

test('D20: the levels clear at most 4, 8, 12, 20, 36, 44 and 48 cells', () => {
  const rows = [ROCK, ROCK, ROCK, ROCK, '....M####', ROCK, ROCK, ROCK, ROCK];
  const cleared = [1, 2, 3, 4, 5, 6, 7].map((level) => outcome(use(sketch(rows, holding('tnt', level, level)))));
  const tunnelInReach = [1, 1, 2, 2, 3, 3, 3];
  expect(cleared.map(({ opened }, index) => opened.length + (tunnelInReach[index] ?? 0))).toEqual([
    4, 8, 12, 20, 36, 44, 48,
  ]);
});

test('D20: the table is data, and the mantle is spared', () => {
  const site = sketch(['.M###', '====='], holding('tnt', 1, 1));
  const { mine } = outcome(use({ ...site, data: { ...data, blast: ['0112', '1111'] } }));
  expect(drawn(mine)).toEqual(['....#', '=====']);
});

test('D21, D22: the miner runs to safety, trying left first, and comes back with the treasure', () => {
  const blown = outcome(use(sketch(['..M..', '##*##'], holding('tnt', 1, 1))));
  expect(blown.motions).toEqual([
    { kind: 'fuse', at: [2, 0] },
    {
      kind: 'run',
      ref: 'ada',
      path: [
        [1, 0],
        [0, 0],
      ],
    },
    { kind: 'blast', at: [2, 0], cells: [[2, 1]] },
    {
      kind: 'run',
      ref: 'ada',
      path: [
        [1, 0],
        [2, 0],
      ],
    },
  ]);
  expect(blown).toMatchObject({ treasures: [[2, 1]], miner: { at: [2, 0], charge: { tnt: 0 } } });
});

test('D22: nearest is by moves, so one step up beats two cells along', () => {
  const { motions } = outcome(use(sketch(['     ', '  S""', '""###'], holding('tnt', 1, 1))));
  expect(motions[1]).toEqual({
    kind: 'run',
    ref: 'ada',
    path: [
      [2, 0],
      [3, 0],
    ],
  });
});

test('D22: a fall comes after the return', () => {
  const { motions } = outcome(use(sketch(['  S', '"""', '###'], holding('tnt', 1, 1))));
  expect(motions.slice(-2)).toMatchObject([
    {
      path: [
        [1, 0],
        [2, 0],
      ],
    },
    { kind: 'fall', path: [[2, 1]] },
  ]);
});

test('D22: it needs a full charge, and is refused first if there is nowhere to run', () => {
  expect(use(sketch(['..M', '###'], holding('tnt', 1, 2)))).toEqual({ kind: 'recharge', tool: 'tnt' });
  for (const charge of [0, 2])
    expect(verdict(use(sketch(['#.M', '###'], holding('tnt', charge, 2))))).toBe('nowhere-to-run');
});

test('D23: bystanders are led out and back, unless they are busy, shut in or already safe', () => {
  const site = sketch([ROCK, '....M....', ROCK, '####.####', ROCK], holding('tnt', 3, 3));
  const others: Bystander[] = [
    { ref: 'near', miner: { ...site.miner, at: [6, 1] } },
    { ref: 'busy', miner: { ...site.miner, at: [5, 1] }, busy: true },
    { ref: 'shut in', miner: { ...site.miner, at: [4, 3] } },
    { ref: 'safe', miner: { ...site.miner, at: [8, 1] } },
  ];
  const blown = outcome(use({ ...site, others }));
  expect(blown.others).toEqual([{ ...others[0], led: true, fell: false }]);
  expect(blown.motions.map((motion) => ('ref' in motion ? motion.ref : motion.kind))).toEqual([
    'fuse',
    'ada',
    'near',
    'blast',
    'ada',
    'near',
  ]);
});
