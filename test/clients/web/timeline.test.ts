import { expect, test } from 'vitest';
import { minerSprite } from '../../../clients/web/src/mine/miner-sprites.ts';
import { advance, enqueue, FRAMES_A_SECOND, sceneOf } from '../../../clients/web/src/mine/timeline.ts';
import { pictureAfter } from '../../../server/protocol/mine-picture.ts';

const miner = (at, more = {}) => ({
  ref: 'ada',
  name: 'Ada',
  at,
  facing: 'right',
  stance: 'standing',
  tool: 'hand',
  ...more,
});
const walk = (to, ref = 'ada') => ({ motions: [{ kind: 'walk', ref, path: [to] }], miners: [miner(to, { ref })] });
const GALLERY = ['.'.repeat(30), '#'.repeat(30)];

/** Every frame of these changes, which arrive at once, and then the scene at rest. */
function film(rows, miners, ...changes) {
  let picture = { rows, miners };
  let timeline = [];
  for (const each of changes) {
    const change = { kind: 'mine-change', cells: [], miners: [], gone: [], ...each };
    timeline = enqueue(timeline, picture, change);
    picture = pictureAfter(picture, change);
  }
  const scenes = [];
  for (; timeline.length > 0; timeline = advance(timeline)) scenes.push(sceneOf(picture, timeline));
  return [...scenes, sceneOf(picture, [])];
}
const columns = (scenes, who = 0) => scenes.map(({ figures }) => figures[who].at[0]);

test('D12: a step is four quarters in a quarter of a second, and the first shows at once', () => {
  const scenes = film(GALLERY, [miner([0, 0])], walk([1, 0]));
  expect(columns(scenes)).toEqual([0.25, 0.5, 0.75, 1, 1]);
  expect((scenes.length - 1) / FRAMES_A_SECOND).toBe(0.25);
});

test('D12: quick taps play in order and catch up, and no more than 8 wait', () => {
  const taps = (count) => Array.from({ length: count }, (_, step) => walk([step + 1, 0]));
  expect(columns(film(GALLERY, [miner([0, 0])], ...taps(3)))).toEqual([0.25, 1, 1.25, 1.75, 2.25, 2.5, 2.75, 3, 3]);
  const many = columns(film(GALLERY, [miner([0, 0])], ...taps(20)));
  expect([many[0], many.at(-1)]).toEqual([11.25, 20]);
  expect(many.length).toBeLessThanOrEqual(FRAMES_A_SECOND);
});

test('D12: nobody waits for another miner', () => {
  const scenes = film(GALLERY, [miner([0, 0]), miner([5, 0], { ref: 'bo' })], walk([4, 0], 'bo'), walk([1, 0]));
  expect(columns(scenes)).toEqual([0.25, 0.5, 0.75, 1, 1]);
  expect(columns(scenes, 1)).toEqual([4.75, 4.5, 4.25, 4, 4]);
});

test('D11: walking and climbing alternate two frames, and the miner faces the way', () => {
  const seen = (scenes) =>
    scenes.slice(0, 4).map(({ figures: [{ stance, facing, beat }] }) => `${stance} ${facing} ${beat}`);
  expect(new Set(seen(film(GALLERY, [miner([1, 0])], walk([0, 0]))))).toEqual(
    new Set(['standing left 0', 'standing left 1']),
  );
  expect(new Set(seen(film(['.', '.', '#'], [miner([0, 1])], walk([0, 0]))))).toEqual(
    new Set(['climbing right 0', 'climbing right 1']),
  );
});

test('D11: a block breaks as the pickaxe lands, and the drill opens each cell as it pulls the miner in', () => {
  const swung = film(['.#', '##'], [miner([0, 0])], {
    motions: [{ kind: 'swing', ref: 'ada', at: [1, 0] }],
    cells: [[1, 0, '.']],
  });
  expect(swung.map(({ rows }) => rows[0])).toEqual(['.#', '.#', '..', '..', '..']);

  const drilled = film(['.#*', '###'], [miner([0, 0])], {
    motions: [
      {
        kind: 'drill',
        ref: 'ada',
        path: [
          [1, 0],
          [2, 0],
        ],
      },
    ],
    cells: [
      [1, 0, '.'],
      [2, 0, '.'],
    ],
    miners: [miner([2, 0])],
  });
  expect(drilled.map(({ rows }) => rows[0]).join(' ')).toBe('.#* ..* ..* ..* ..* ... ... ... ...');
  expect(drilled.map(({ figures }) => figures[0].doing)).toEqual([...Array(8).fill('pulled'), 'resting']);
});

test('D21: the miner runs at double speed, the blast waits until all are safe, and then they walk back', () => {
  const scenes = film(['#....', '#####'], [miner([1, 0]), miner([2, 0], { ref: 'bo' })], {
    motions: [
      { kind: 'fuse', at: [1, 0] },
      {
        kind: 'run',
        ref: 'ada',
        path: [
          [2, 0],
          [3, 0],
        ],
      },
      { kind: 'run', ref: 'bo', path: [[3, 0]] },
      { kind: 'blast', at: [1, 0], cells: [[0, 0]] },
      {
        kind: 'walk',
        ref: 'ada',
        path: [
          [2, 0],
          [1, 0],
        ],
      },
      { kind: 'walk', ref: 'bo', path: [[2, 0]] },
    ],
    cells: [[0, 0, '.']],
  });
  const waiting = Array(8).fill(3);
  expect(columns(scenes)).toEqual([1.5, 2, 2.5, 3, ...waiting, 2.75, 2.5, 2.25, 2, 1.75, 1.5, 1.25, 1, 1]);
  expect(columns(scenes, 1).slice(0, 16)).toEqual([2.5, 3, 3, 3, ...waiting, 2.75, 2.5, 2.25, 2]);
  expect(scenes.slice(0, 13).map(({ effects }) => effects[0]?.kind)).toEqual([
    ...Array(4).fill('fuse'),
    ...Array(8).fill('blast'),
    undefined,
  ]);
  expect(scenes.findIndex(({ rows }) => rows[0][0] === '.')).toBe(5);
});

test('D11: each state has two frames of its own, within its cell and with its feet on the floor', () => {
  const states = [
    ...['hand', 'pickaxe', 'drill', 'tnt'].map((tool) => ({ tool })),
    { stance: 'climbing' },
    { stance: 'hooked', hook: 'up' },
    { stance: 'hooked', hook: 'right' },
    { doing: 'swinging' },
    { doing: 'pulled' },
  ];
  const figures = states.flatMap((state) => [0, 1].map((beat) => miner([0, 0], { doing: 'walking', beat, ...state })));
  expect(new Set(figures.map((figure) => JSON.stringify(minerSprite(figure)))).size).toBe(figures.length);
  for (const figure of figures.filter(({ doing }) => doing === 'walking')) {
    for (const facing of ['left', 'right']) {
      const sprite = minerSprite({ ...figure, facing });
      expect(Math.max(...sprite.map(([, , y, , height]) => y + height))).toBe(16);
      expect(sprite.filter(([, x, y, width]) => x < 0 || y < 0 || x + width > 16)).toEqual([]);
    }
  }
});
