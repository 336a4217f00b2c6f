import { inDigits, type Decimal } from './decimal.ts';
import { isOperator, tokensOf, type Step, type Sum } from './steps.ts';

const SYMBOLS: Readonly<Record<string, string>> = {
  '+': 'plus',
  '-': 'minus',
  '×': 'times',
  '÷': 'divided by',
  '=': 'equals',
  '(': 'open bracket',
  ')': 'close bracket',
  '.': 'point',
  '─': 'line',
};
const WHOLE_COLUMNS = ['ones', 'tens', 'hundreds'].concat(
  ['thousands', 'millions', 'billions', 'trillions'].flatMap((name) => [name, `ten ${name}`, `hundred ${name}`]),
);
const FRACTION_COLUMNS = ['tenths', 'hundredths', 'thousandths'];

export function symbolInWords(symbol: string): string {
  return SYMBOLS[symbol] ?? symbol;
}

/** "Negative", so that a number's sign is never heard as taking away. */
export function numberInWords(value: Decimal): string {
  return inDigits(value).replace('-', 'negative ');
}

export function sumInWords({ expression }: Sum): string {
  return tokensOf(expression)
    .map((token) => (isOperator(token) ? symbolInWords(token) : symbolInWords(token.replace('-', 'negative '))))
    .join(' ');
}

export function stepInWords({ left, operator, right }: Step): string {
  return `${numberInWords(left)} ${symbolInWords(operator)} ${numberInWords(right)}`;
}

/** "tens column" */
export function columnName(power: number): string {
  const name = power < 0 ? FRACTION_COLUMNS[-power - 1] : WHOLE_COLUMNS[power];
  if (name) return `${name} column`;
  return power < 0 ? `column ${-power} places after the point` : `column ${power + 1} places before the point`;
}
