import { dividedBy, fromDigits, inDigits, minus, plus, times, type Decimal } from './decimal.ts';

export const OPERATORS = ['+', '-', '×', '÷'] as const;
export type Operator = (typeof OPERATORS)[number];

export interface Step {
  readonly left: Decimal;
  readonly operator: Operator;
  readonly right: Decimal;
  readonly result: Decimal;
}

export interface Sum {
  /** Without blanks, and with the usual signs. */
  readonly expression: string;
  /** In the order of operations. */
  readonly steps: readonly Step[];
  readonly answer: Decimal;
}

/** Why an expression cannot be posed, as a sentence for its author. */
export interface Fault {
  readonly fault: string;
}

const LONGEST_EXPRESSION = 200;
const ARITHMETIC = { '+': plus, '-': minus, '×': times, '÷': dividedBy };
const UNREADABLE: Fault = {
  fault: 'The sum cannot be read. Write two or more numbers with +, -, * or / between them, such as "(12 + 3) * 4".',
};

// A minus belongs to a number unless it follows a number or a closing bracket.
const TOKEN = /(?<![\d)])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|./gsu;

export function tokensOf(expression: string): string[] {
  return expression.match(TOKEN) ?? [];
}

export function isOperator(token: unknown): token is Operator {
  return OPERATORS.some((operator) => operator === token);
}

export function isScaling(token: unknown): boolean {
  return token === '×' || token === '÷';
}

function tidied(text: string): string {
  return text.replace(/\s/g, '').replace(/[−–]/g, '-').replace(/[*x]/gi, '×').replaceAll('/', '÷').replace(/=$/, '');
}

/** Reads an expression and works it out: brackets, then multiplying and dividing, then the rest, each from the left. */
export function workOut(text: string): Sum | Fault {
  if (text.length > LONGEST_EXPRESSION) return { fault: `The sum is longer than ${LONGEST_EXPRESSION} characters.` };
  if (/[\d.]\s+[\d.]/.test(text)) return UNREADABLE;
  const expression = tidied(text);
  const items = tokensOf(expression).map((token) => (/\d/.test(token) ? fromDigits(token) : token));
  const steps: Step[] = [];
  while (items.length > 1) {
    const close = items.indexOf(')');
    const open = close < 0 ? -1 : items.lastIndexOf('(', close);
    const inner = items.slice(open + 1, close < 0 ? undefined : close);
    if (open >= 0 && inner.length === 1) {
      items.splice(open, 3, ...inner);
      continue;
    }
    const at = open + 1 + Math.max(1, inner.findIndex(isScaling));
    const [left, operator, right] = items.slice(at - 1, at + 2);
    if (typeof left !== 'object' || !isOperator(operator) || typeof right !== 'object') return UNREADABLE;
    const result = ARITHMETIC[operator](left, right);
    if (!result) {
      const division = `${inDigits(left)} / ${inDigits(right)}`;
      return { fault: `${division} is not an exact division. Divide by a whole number that leaves no remainder.` };
    }
    steps.push({ left, operator, right, result });
    items.splice(at - 1, 3, result);
  }
  const last = steps.at(-1);
  return last ? { expression, steps, answer: last.result } : UNREADABLE;
}

const KINDS = { '+': 'adding', '-': 'subtracting', '×': 'multiplying', '÷': 'dividing' };

/** What a sum gives practice in. */
export function kindOf({ steps }: Sum): string {
  const [only = 'mixed', other] = new Set(steps.map(({ operator }) => KINDS[operator]));
  return other ? 'mixed' : only;
}
