import type { Spot } from '../../../protocol/mine-views.ts';
import { inDigits, isNegative, sizeOf, type Decimal } from './decimal.ts';
import { isOperator, tokensOf, type Step, type Sum } from './steps.ts';

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** `total` answers the whole sum and `step` the current step. The others are for working, and are never marked. */
export type Field = 'total' | 'step' | 'carry' | `part${number}`;

export interface Input {
  readonly field: Field;
  /** A number is a digit's power of ten. */
  readonly holds: 'sign' | 'point' | number;
}

export interface Cell {
  readonly at: Spot;
  readonly content: string | Input;
}

export interface InputCell extends Cell {
  readonly content: Input;
}

/** Only the cells that are not blank, in reading order. It is larger than was asked for if the sum does not fit. */
export interface Layout extends GridSize {
  readonly cells: readonly Cell[];
  readonly step: Step;
}

type Row = readonly (string | Input)[];

const BLANK = ' ';
const RULE = '─';
/** For the operator, and a gap after it. */
export const MARGIN = 2;
/** Carries, two operands, a rule and the answer. */
export const STEP_ROWS = 5;

function fieldFor(field: Field, value: Decimal, places = value.places): Input[] {
  const digits = inDigits(sizeOf(value), places);
  const point = places > 0 ? digits.indexOf('.') : digits.length;
  return Array.from(digits, (_, at) => ({ field, holds: at === point ? 'point' : point - at - (at < point ? 1 : 0) }));
}

function stepField({ left, right, result }: Step, places: number): Input[] {
  const sign: Input[] = [left, right, result].some(isNegative) ? [{ field: 'step', holds: 'sign' }] : [];
  return [...sign, ...fieldFor('step', result, places)];
}

function carryRow(value: Decimal, places: number): Row {
  return fieldFor('carry', value, places).map((input) => (input.holds === 'point' ? BLANK : input));
}

function toTheRight(row: Row, width: number): Row {
  return [...Array<string>(width - row.length).fill(BLANK), ...row];
}

/** Long multiplication has a row for each digit of the multiplier but its zeros. */
function partRows({ left, operator, right }: Step): Row[] {
  const digits = Array.from(String(sizeOf(right).units), BigInt).toReversed();
  if (operator !== '×' || digits.filter((digit) => digit > 0n).length < 2) return [];
  return digits.flatMap((digit, power) =>
    digit === 0n ? [] : [fieldFor(`part${power}`, { units: left.units * digit * 10n ** BigInt(power), places: 0 })],
  );
}

/** How many decimal places a step's answer is worked to. */
export function placesOf({ left, operator, right }: Step): number {
  return operator === '×' ? left.places + right.places : Math.max(left.places, right.places);
}

function inColumns(step: Step): Row[] {
  const { left, operator, right, result } = step;
  const places = placesOf(step);
  const operand = (value: Decimal): Row => Array.from(inDigits(value, operator === '×' ? value.places : places));
  const [upper, lower, answer, parts] = [operand(left), operand(right), stepField(step, places), partRows(step)];
  const carries = (operator === '×' ? [result] : [left, right, result])
    .map((value) => carryRow(value, places))
    .reduce((widest, row) => (row.length > widest.length ? row : widest));
  const width = MARGIN + Math.max(...[upper, lower, answer, ...parts].map((row) => row.length));
  const rule = Array<string>(width).fill(RULE);
  return [
    // Nothing is ever carried into the last column.
    [...carries.slice(0, -1), BLANK],
    upper,
    [operator, ...toTheRight(lower, width - 1)],
    rule,
    ...(parts.length > 0 ? [...parts, rule] : []),
    answer,
  ].map((row) => toTheRight(row, width));
}

/** Short division: the answer goes over the dividend, and each remainder under the digit that it is carried to. */
function underTheBar(step: Step): Row[] {
  const { left, right } = step;
  const division = Array.from(`${inDigits(right)})${inDigits(left)}`);
  const bar = Array<string>(inDigits(left).length + 1).fill(RULE);
  const rows = [stepField(step, left.places), bar, division, carryRow(left, left.places).slice(1)];
  return rows.map((row) => toTheRight(row, division.length));
}

/** Starts a new row before any piece that would run over the edge. */
export function wrapped<Item>(pieces: readonly (readonly Item[])[], columns: number): Item[][] {
  const rows: Item[][] = [];
  for (const piece of pieces) {
    const last = rows.at(-1);
    if (last && last.length + piece.length <= columns) last.push(...piece);
    else rows.push([...piece]);
  }
  return rows;
}

function expressionRows({ expression, answer }: Sum, columns: number): Row[] {
  const pieces = tokensOf(expression)
    .map((token) => (isOperator(token) ? `\n${token}` : token))
    .join('')
    .split('\n');
  const sign: Input[] = isNegative(answer) ? [{ field: 'total', holds: 'sign' }] : [];
  const ending = ['=', ...sign, ...fieldFor('total', answer)];
  return wrapped<string | Input>([...pieces.map((piece) => Array.from(piece)), ending], columns);
}

/** The whole sum with its answer field, and below it one step, counted from 0. */
export function layOut(sum: Sum, stepIndex: number, size: GridSize): Layout {
  const step = sum.steps[stepIndex];
  if (!step) throw new RangeError(`${sum.expression} has no step ${stepIndex}.`);
  const above = expressionRows(sum, size.columns);
  const below = step.operator === '÷' ? underTheBar(step) : inColumns(step);
  const rows = [...above, ...(above.length + below.length < size.rows ? [[]] : []), ...below];
  return {
    step,
    columns: Math.max(size.columns, ...rows.map((row) => row.length)),
    rows: Math.max(size.rows, rows.length),
    cells: rows.flatMap((contents, row) =>
      contents.flatMap((content, column): Cell[] => (content === BLANK ? [] : [{ at: [column, row], content }])),
    ),
  };
}

export function takesInput(cell: Cell): cell is InputCell {
  return typeof cell.content !== 'string';
}

export function cellAt({ cells }: Layout, [column, row]: Spot): Cell | undefined {
  return cells.find(({ at }) => at[0] === column && at[1] === row);
}

/** From left to right. */
export function cellsOf({ cells }: Layout, field: Field): InputCell[] {
  return cells.filter(takesInput).filter(({ content }) => content.field === field);
}
