import { z } from 'zod';
import { trait, written, type AreaDef, type TraitSite } from '../../engine/index.ts';
import { GRID_COLOURS, type GridColours } from '../../protocol/mine-views.ts';
import { colourFaults } from './rules/contrast.ts';
import { bandFits, fits } from './rules/fit.ts';
import { USUAL_DIFFICULTY, type Difficulty } from './rules/problems.ts';
import { workOut } from './rules/steps.ts';

const { mapping, whole } = written;
const operand = whole(1, 1_000_000_000);
const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'must be a colour in quotes, such as "#0a1a4a".')
  .optional();

const mathsSchema = mapping({
  ranges: z
    .array(z.tuple([operand, operand]).refine(([least, most]) => least <= most, 'must give the smaller number first.'))
    .min(1)
    .max(64)
    .optional()
    .describe('The least and the greatest operand in each band, from the top. Deeper bands use the last pair.'),
  terms: z
    .array(whole(2, 7))
    .min(1)
    .max(64)
    .optional()
    .describe('How many terms a chain has in each band. A mixed sum has one more.'),
  columns: whole(10, 78).optional().describe('Cells across the grid. 40 unless given.'),
  rows: whole(6, 20).optional().describe('Cells down the grid. 9 unless given.'),
  colours: mapping({ text: colour, plain: colour, input: colour, highlight: colour, highlightedInput: colour })
    .optional()
    .describe('The text, and the background of each kind of cell. They must contrast by at least 7 to 1.'),
}).describe('How hard the sums in this area are, and how their grid looks.');

export interface Settings extends Difficulty {
  readonly columns: number;
  readonly rows: number;
  readonly colours: GridColours;
}

function completed(given: z.output<typeof mathsSchema> = {}): Settings {
  return { ...USUAL_DIFFICULTY, columns: 40, rows: 9, ...given, colours: { ...GRID_COLOURS, ...given.colours } };
}

function check(given: z.output<typeof mathsSchema>, { report }: TraitSite): void {
  const settings = completed(given);
  for (const { background, fault } of colourFaults(settings.colours))
    report('error', ['colours', given.colours?.[background] ? background : 'text'], fault);
  const { ranges, terms, columns, rows } = settings;
  const bands = Array.from({ length: Math.max(ranges.length, terms.length) }, (_, index) => index + 1);
  const band = bands.find((each) => !bandFits(settings, each, settings));
  if (band === undefined) return;
  const cause = (['columns', 'rows', 'terms', 'ranges'] as const).filter((key) => given[key] !== undefined);
  const advice = 'Give more "columns" or "rows", or smaller "ranges" or fewer "terms".';
  report('error', cause.slice(0, 1), `Sums in band ${band} might not fit a grid of ${columns} by ${rows}. ${advice}`);
}

export const mathsTrait = trait({ name: 'maths', on: ['area'], schema: mathsSchema, check });

export function settingsOf(area: AreaDef | undefined): Settings {
  return completed(area && mathsTrait.of(area));
}

/** What is wrong with an expression, if anything, on the area's grid or else the usual one. */
export function expressionProblem(text: string, area?: AreaDef): string | undefined {
  const sum = workOut(text);
  if ('fault' in sum) return sum.fault;
  const settings = settingsOf(area);
  if (fits(sum, settings)) return undefined;
  return `The sum does not fit a grid of ${settings.columns} by ${settings.rows}. Use fewer or shorter numbers.`;
}
