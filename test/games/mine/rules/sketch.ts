import { TREASURE_KINDS, mineSchema, newMiner, rowCodes } from '../../../../server/games/mine/rules/index.ts';
import type { Attempt, Mine, Miner, Outcome, Site } from '../../../../server/games/mine/rules/index.ts';
import type { CellKind, Spot } from '../../../../server/protocol/mine-views.ts';

export const collections = TREASURE_KINDS.flatMap((kind) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((age) => ({ id: `${kind}-${age}`, name: kind, kind, age, items: ['one', 'two'] })),
);
export const data = mineSchema.parse({ collections });

const KINDS: Record<string, CellKind> = {
  ' ': 'sky',
  S: 'sky',
  '"': 'grass',
  ':': 'dirt',
  '#': 'stone',
  '*': 'treasure',
  '=': 'mantle',
};

/** A mine drawn as a view shows it, with the miner at `S` in the sky or at `M` in a cave. */
export function sketch(rows: string[], miner: Partial<Miner> = {}): Site {
  const cells = Array.from(rows[0] ?? '', (_, column) => rows.map((row) => KINDS[row.charAt(column)] ?? 'cave'));
  const terrain = { seed: 0, columns: cells.length, rows: rows.length, mantle: 0, cells, treasures: [] };
  const mine = { terrain, dug: [] };
  const row = rows.findIndex((line) => /[SM]/.test(line));
  const at: Spot = [rows[row]?.search(/[SM]/) ?? 0, row];
  return { data, mine, ref: 'ada', miner: { ...newMiner(data, mine), at, ...miner }, others: [] };
}

export function holding(tool: Miner['tool'], charge: number, level = 7): Partial<Miner> {
  return { tool, level, charge: { pickaxe: 0, drill: 0, tnt: 0, [tool]: charge } };
}

export function outcome(attempt: Attempt): Outcome {
  if (attempt.kind !== 'done') throw new Error(`Not done: ${JSON.stringify(attempt)}`);
  return attempt;
}

export function after(site: Site, attempt: Attempt): Site {
  const { mine, miner } = outcome(attempt);
  return { ...site, mine, miner };
}

export function verdict(attempt: Attempt): string {
  return attempt.kind === 'refused' ? attempt.reason : attempt.kind;
}

export function drawn(mine: Mine): string[] {
  return Array.from({ length: mine.terrain.rows }, (_, row) => rowCodes(mine, row));
}
