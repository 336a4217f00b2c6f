import { digitAt, inDigits, isEqual, isNegative, sizeOf, type Decimal } from './decimal.ts';
import { placesOf, type Input } from './layout.ts';
import { isScaling, type Step } from './steps.ts';
import { columnName, numberInWords, stepInWords } from './words.ts';
import { columnsOf, sizesOf } from './working.ts';

export interface Hint {
  readonly text: string;
  /** The cell of the step's answer to look at. */
  readonly about?: Input['holds'];
}

interface Diagnosis extends Hint {
  /** What to add on the second try, and on the third. */
  readonly more: readonly [string, string];
}

const TRIES_BEFORE_TELLING = 3;

/** Which size to take from which, for a step with a negative number in it. */
function aboutSizes(step: Step): string {
  if (![step.left, step.right, step.result].some(isNegative)) return '';
  if (isScaling(step.operator)) return 'Work without the signs first. One negative number makes the answer negative.';
  const { action, first, second } = sizesOf(step);
  const [a, b] = [inDigits(first), inDigits(second)];
  const sign = isNegative(step.result) ? 'The answer is below zero.' : 'The answer is not below zero.';
  return action === 'take' ? `Take ${b} from ${a}. ${sign}` : `Add ${a} and ${b}. ${sign}`;
}

function aboutSign(step: Step): Diagnosis {
  const need = isNegative(step.result) ? 'It needs a minus sign in front.' : 'It needs no minus sign.';
  const keys = isNegative(step.result) ? 'The minus sign is the - key.' : 'Give just the digits.';
  return { text: 'The digits are right. Now check the sign.', about: 'sign', more: [need, keys] };
}

function significant(value: Decimal): string {
  return String(sizeOf(value).units).replace(/0+$/, '');
}

function aboutSize(step: Step): Diagnosis {
  const whole = inDigits(sizeOf(step.result)).replace(/\..*/, '');
  const point = step.result.places > 0 ? ' before the point' : '';
  return {
    text: 'You have the right digits, but they are in the wrong columns.',
    more: [
      `The answer has ${whole.length === 1 ? 'one digit' : `${whole.length} digits`}${point}.`,
      `It starts with ${whole.charAt(0)}.`,
    ],
  };
}

function isBackwards(step: Step, given: Decimal): boolean {
  const places = placesOf(step);
  const digits = (value: Decimal): string => inDigits(sizeOf(value), places).replace('.', '');
  if (given.places > places) return false;
  const wanted = digits(step.result);
  return Array.from(digits(given).padStart(wanted.length, '0')).toReversed().join('') === wanted;
}

function diagnose(step: Step, given: Decimal | undefined): Diagnosis {
  const { result } = step;
  if (given && isEqual(sizeOf(given), sizeOf(result))) return aboutSign(step);
  const backwards = given && step.operator !== '÷' && isBackwards(step, given);
  if (given && !backwards && significant(given) === significant(result)) return aboutSize(step);
  const columns = columnsOf(step);
  const column = columns.find(({ power }) => !given || backwards || digitAt(given, power) !== digitAt(result, power));
  if (!column) return { ...aboutSize(step), text: 'Nearly. Your answer has too many digits.' };
  const { power, question, outcome, slip } = column;
  const found = { about: power, more: [`There, work out ${question}.`, outcome] } as const;
  const name = columnName(power);
  if (!given) return { ...found, text: `Start with the ${name}.` };
  if (backwards) return { ...found, text: `The digits are back to front. The ${name} is the one on the right.` };
  const reminder = slip?.digit === digitAt(given, power) ? ` ${slip.reminder}` : '';
  return { ...found, text: `Not quite. Look again at the ${name}.${reminder}` };
}

/** For a wrong answer, or for none. Each try at the step, counted from 1, brings more help than the last. */
export function hintFor(step: Step, given: Decimal | undefined, tries: number): Hint {
  const { text, about, more } = diagnose(step, given);
  if (tries > TRIES_BEFORE_TELLING) {
    const answer = `${stepInWords(step)} makes ${numberInWords(step.result)}`;
    return { about, text: `This is a tricky one: ${answer}. Give that as your answer to go on.` };
  }
  const sizes = aboutSizes(step);
  const parts = [text, ...more.slice(0, tries - 1)];
  // With no answer to go by, the sizes are the place to start.
  return { about, text: (given ? [...parts, sizes] : [sizes, ...parts]).join(' ').trim() };
}
