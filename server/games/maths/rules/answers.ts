import { fromDigits, type Decimal } from './decimal.ts';

const LONGEST_ANSWER = 100;
const PLAIN = /^-?(\d+\.?\d*|\.\d+)$/;
const WITH_THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** Every number that the text could mean, likeliest first: a comma may mark thousands or be the point. */
export function readAnswer(text: string): Decimal[] {
  if (text.length > LONGEST_ANSWER) return [];
  const tidy = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s/g, '')
    .replace(/^=?\+?/, '')
    .replace(/^([\p{Pd}−]|minus|negative)/iu, '-');
  const readings = [WITH_THOUSANDS.test(tidy) ? tidy.replaceAll(',', '') : '', tidy.replace(',', '.')];
  return readings.filter((reading) => PLAIN.test(reading)).map(fromDigits);
}
