import { z } from 'zod';
import { written } from '../../engine/index.ts';
import { ACTIONS, type Action, type ThingKind } from './kinds.ts';

const { mapping, scalar, text, whole, word, yesOrNo } = written;

const MOST_LIFE = 100_000;
const MOST_HELD = 200;

const wording = scalar
  .refine((value) => value.includes('{thing}'), 'must have {thing} in it, where the name goes.')
  .optional();

export const rulesSchema = mapping({
  name: written.name.optional().describe('What the map is called.'),
  credits: scalar.optional().describe('Who made the map.'),
  help: text.optional().describe('The start of its help page. How to play is added after it.'),
  start: scalar
    .refine((cell) => /^[a-z]{1,3}[1-9]\d*$/i.test(cell.trim()), 'must be a cell, such as A1.')
    .optional()
    .describe('The cell where players begin, such as A1.'),
  width: whole(1).optional().describe('How many tiles make a row, where the file is one long list.'),
  order: z.enum(['rows', 'columns']).optional().describe('How one long list of tiles fills the grid.'),
  verbs: z
    .union([z.array(word), word.transform(written.splitWords)])
    .optional()
    .describe(`Your own words for these, in this order: ${ACTIONS.join(', ')}.`),
  wordings: mapping({
    lead: scalar.optional().describe('What comes before a description, such as "You can see".'),
    useless: wording,
    weapon: wording,
    deadly: wording,
    food: wording,
    money: wording,
    drink: wording,
    key: wording,
    hostile: wording,
    merchant: wording,
    locked: wording,
    blocked: wording,
  })
    .optional()
    .describe('The line that shows each type of thing. {thing} stands for its name.'),
  inventory: whole(1, MOST_HELD).optional().describe('How many things a player can hold.'),
  life: mapping({
    start: whole(1, MOST_LIFE).optional().describe('Life at the start of a run.'),
    most: whole(1, MOST_LIFE).optional().describe('The most life that a player can have.'),
    step: whole(0, MOST_LIFE).optional().describe('What a step costs.'),
    blocked: whole(0, MOST_LIFE).optional().describe('What it costs to walk into a blocked tile or the edge.'),
    food: whole(0, MOST_LIFE).optional().describe('What food gives back.'),
    drink: whole(0, MOST_LIFE).optional().describe('What a drink gives back.'),
    hit: whole(0, MOST_LIFE).optional().describe("What a hostile's attack costs."),
    hostile: whole(1, 100).optional().describe('How many wounds kill a hostile.'),
  })
    .optional()
    .describe('The figures for life.'),
  shared: yesOrNo.optional().describe('Money and hostiles vanish for everyone, and come back after five minutes.'),
}).describe('The rules of a map of tiles.');

export type WrittenRules = z.output<typeof rulesSchema>;

const USUAL_LIFE = { start: 100, most: 100, step: 1, blocked: 0, food: 20, drink: 10, hit: 10, hostile: 3 };
const USUAL_INVENTORY = 20;
export const RETURN_SECONDS = 300;

const USUAL_WORDINGS: Readonly<Record<ThingKind | 'lead' | 'blocked', string>> = {
  lead: 'You can see',
  useless: 'Lying here: {thing}.',
  weapon: 'A weapon that wounds: {thing}.',
  deadly: 'A deadly weapon: {thing}.',
  food: 'Something to eat: {thing}.',
  money: 'Money: {thing}.',
  drink: 'Something to drink: {thing}.',
  key: 'For sale: {thing}.',
  hostile: 'An enemy is here: {thing}!',
  merchant: 'A merchant is here: {thing}.',
  locked: 'Locked, and waiting for a key: {thing}.',
  blocked: 'The way is blocked by {thing}.',
};

/** An area's rules, with the usual value for all that it leaves out. */
export interface Settings {
  readonly verbs: ReadonlyMap<Action, string>;
  readonly wordings: typeof USUAL_WORDINGS;
  readonly inventory: number;
  readonly life: Readonly<typeof USUAL_LIFE>;
  readonly shared: boolean;
}

export function completed({ verbs = [], wordings, inventory, life, shared }: WrittenRules = {}): Settings {
  const most = life?.most ?? Math.max(USUAL_LIFE.most, life?.start ?? 0);
  return {
    verbs: new Map(ACTIONS.map((action, index) => [action, verbs[index] ?? action])),
    wordings: { ...USUAL_WORDINGS, ...wordings },
    inventory: inventory ?? USUAL_INVENTORY,
    life: { ...USUAL_LIFE, start: most, ...life, most },
    shared: shared ?? false,
  };
}

export function verbFor({ verbs }: Settings, action: Action): string {
  return verbs.get(action) ?? action;
}
