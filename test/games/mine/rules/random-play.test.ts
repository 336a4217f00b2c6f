import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../../../server/engine/index.ts';
import * as rules from '../../../../server/games/mine/rules/index.ts';
import type { Attempt, Mine, Miner, Site } from '../../../../server/games/mine/rules/index.ts';
import { after, data as usual } from './sketch.ts';

const { beside, cellAt, isOpen } = rules;
const data = { ...usual, columns: 14, rows: 20 };
const WAYS = ['left', 'right', 'up', 'down'] as const;
const SIDES = ['left', 'right', 'up'] as const;
const TOOLS = ['pickaxe', 'drill', 'tnt'] as const;

const ACTIONS: ((site: Site) => Attempt)[] = [
  ...[...WAYS, ...WAYS].map((way) => (site: Site) => rules.move(site, way)),
  ...SIDES.map((side) => (site: Site) => rules.hook(site, side)),
  ...TOOLS.map((tool) => (site: Site) => rules.chooseTool(site, tool)),
  ...[1, 2, 6].map((level) => (site: Site) => rules.setPower(site, level)),
  ...rules.DIRECTIONS.map((direction) => (site: Site) => {
    const attempt = rules.use(site, direction);
    return attempt.kind === 'recharge'
      ? rules.use(after(site, rules.recharge(site, attempt.tool)), direction)
      : attempt;
  }),
  rules.surface,
];

function isSound(mine: Mine, { at, hook, level, charge }: Miner): boolean {
  const here = cellAt(mine, at);
  const held = hook
    ? rules.isBreakable(cellAt(mine, beside(at, hook)))
    : here === 'cave' || !isOpen(cellAt(mine, beside(at, 'down')));
  return isOpen(here) && held && Object.values(charge).every((amount) => amount >= 0 && amount <= level);
}

/** Walks about from the surface, looking for anywhere to drill. */
function canDigOn(start: Site): boolean {
  let top = after(start, rules.surface(start));
  top = after(top, rules.chooseTool(top, 'drill'));
  top = after(top, rules.recharge(top, 'drill'));
  if (!isSound(top.mine, top.miner) || top.miner.at[1] > 3) return false;
  const reached = new Map([['top', top]]);
  for (const site of reached.values()) {
    if (WAYS.some((way) => rules.use(site, way).kind === 'done')) return true;
    for (const attempt of [
      ...WAYS.map((way) => rules.move(site, way)),
      ...SIDES.map((side) => rules.hook(site, side)),
    ]) {
      if (attempt.kind === 'done')
        reached.set(`${attempt.miner.at.join()} ${attempt.miner.hook}`, after(site, attempt));
    }
  }
  return false;
}

test('no sequence of actions traps a miner, or leaves one in rock, outside the mine or in mid-air', () => {
  const seen = new Set<string>();
  const play = (seed: number) => {
    const dice = Dice.seeded(seed);
    let mine: Mine = { terrain: rules.generate(data, seed), dug: [] };
    const miners = new Map([0, 5, 6, 7].map((column) => [`miner ${column}`, rules.newMiner(data, mine, column)]));
    for (let turn = 0; turn < 150; turn++) {
      for (const [ref, miner] of miners) {
        const everyone = [...miners].map(([name, other]) => ({ ref: name, miner: other, busy: dice.oneIn(4) }));
        const site = { data, mine, ref, miner, others: everyone.filter((other) => other.ref !== ref) };
        const attempt = dice.pick(ACTIONS)?.(site);
        if (attempt?.kind === 'recharge') throw new Error('A recharge was not enough.');
        if (attempt?.kind !== 'done') continue;
        mine = attempt.mine;
        miners.set(ref, attempt.miner);
        for (const other of attempt.others) miners.set(other.ref, other.miner);
        for (const motion of attempt.motions) {
          seen.add('ref' in motion && motion.ref !== ref ? `bystander ${motion.kind}` : motion.kind);
          if ('path' in motion && !motion.path.every((spot) => isOpen(cellAt(mine, spot)))) return false;
        }
        if (![...miners.values()].every((one) => isSound(mine, one))) return false;
        if (turn % 10 === 9 && !canDigOn({ ...after(site, attempt), others: [] })) return false;
      }
    }
    return true;
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 5, numRuns: 25 });
  expect([...seen].toSorted().join()).toBe('blast,bystander fall,bystander run,drill,fall,fuse,run,swing,walk');
});
