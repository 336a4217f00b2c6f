import { decimal, digitAt, isNegative, minus, negated, sizeOf, topPower, type Decimal } from './decimal.ts';
import { placesOf } from './layout.ts';
import type { Step } from './steps.ts';

/** One column of a step, as it is worked by hand. */
export interface Column {
  readonly power: number;
  /** "7 plus 5, plus the 1 carried" */
  readonly question: string;
  /** "That makes 13: write 3 and carry 1." */
  readonly outcome: string;
  /** The digit that comes of a common slip here, and the reminder that puts it right. */
  readonly slip?: { readonly digit: number; readonly reminder: string };
}

/** What adding or subtracting comes down to, once the signs are set aside. */
export function sizesOf({ left, operator, right }: Step): { action: 'add' | 'take'; first: Decimal; second: Decimal } {
  const added = operator === '-' ? negated(right) : right;
  const [first, second] = [sizeOf(left), sizeOf(right)];
  if (isNegative(left) === isNegative(added)) return { action: 'add', first, second };
  return isNegative(minus(first, second))
    ? { action: 'take', first: second, second: first }
    : { action: 'take', first, second };
}

function carrying(powers: readonly number[], work: (power: number) => readonly [string, bigint]): Column[] {
  let carry = 0n;
  return powers.map((power) => {
    const [words, value] = work(power);
    const carried = carry;
    const total = value + carried;
    carry = total / 10n;
    return {
      power,
      question: carried > 0n ? `${words}, plus the ${carried} carried` : words,
      outcome: `That makes ${total}${carry > 0n ? `: write ${total % 10n} and carry ${carry}` : ''}.`,
      slip: carried > 0n ? { digit: Number(value % 10n), reminder: 'Is there something to carry into it?' } : undefined,
    };
  });
}

function borrowing(powers: readonly number[], first: Decimal, second: Decimal): Column[] {
  let borrow = 0;
  return powers.map((power) => {
    const [top, bottom, lent] = [digitAt(first, power), digitAt(second, power), borrow];
    borrow = top - bottom - lent < 0 ? 1 : 0;
    const question = `${top + 10 * borrow} minus ${bottom}${lent ? ', minus the 1 that was borrowed' : ''}`;
    const slip = lent
      ? { digit: (top + 10 - bottom) % 10, reminder: 'Was 1 borrowed from it?' }
      : { digit: bottom - top, reminder: `${top} is less than ${bottom}, so borrow from the next column.` };
    return {
      power,
      question: borrow ? `${question} (the ${top} borrows ten from the next column)` : question,
      outcome: `That leaves ${top + 10 * borrow - bottom - lent}.`,
      slip: lent || borrow ? slip : undefined,
    };
  });
}

function sharing(powers: readonly number[], dividend: Decimal, divisor: bigint): Column[] {
  let remainder = 0n;
  return powers.toReversed().map((power) => {
    const digit = BigInt(digitAt(dividend, power));
    const share = remainder * 10n + digit;
    const slip = { digit: Number(digit / divisor), reminder: 'Is there a remainder to carry into it?' };
    remainder = share % divisor;
    return {
      power,
      question: `how many times ${divisor} goes into ${share}`,
      outcome: `That is ${share / divisor}${remainder > 0n ? `, with ${remainder} left over to carry` : ''}.`,
      slip: share > digit ? slip : undefined,
    };
  });
}

/** In the order in which they are worked. */
export function columnsOf(step: Step): Column[] {
  const { left, operator, right, result } = step;
  const places = placesOf(step);
  const top = Math.max(...(operator === '×' ? [result] : [left, right, result]).map(topPower));
  const powers = Array.from({ length: places + top + 1 }, (_, index) => index - places);
  const factor = sizeOf(right).units;
  if (operator === '÷') return sharing(powers, left, factor).filter(({ power }) => power <= topPower(result));
  if (operator === '×') {
    return carrying(powers, (power) => {
      const digit = digitAt(decimal(left.units, places), power);
      return [`${digit} times ${factor}`, BigInt(digit) * factor];
    });
  }
  const { action, first, second } = sizesOf(step);
  if (action === 'take') return borrowing(powers, first, second);
  return carrying(powers, (power) => {
    const [a, b] = [digitAt(first, power), digitAt(second, power)];
    return [`${a} plus ${b}`, BigInt(a + b)];
  });
}
