import { capitalise } from '../../protocol/text.ts';

const NAME_LENGTH = { min: 3, max: 16 };
export const PASSWORD_LENGTH = { min: 8, max: 200 };

// Latin letters with their usual accents. Other scripts have look-alikes, with which one could pose as another.
const LETTERS = /^[A-Za-zÀ-ÖØ-öø-įĴ-ž]+$/;

/** Words that mean something else at the greeting or in a command. */
const RESERVED = new Set([
  'create',
  'connect',
  'guest',
  'help',
  'quit',
  'reader',
  'all',
  'self',
  'myself',
  'you',
  'someone',
  'something',
  'the',
  'some',
]);

/** The name as it is shown. */
export function tidyName(typed: string): string {
  return capitalise(typed.normalize('NFC'));
}

export function nameProblem(typed: string): string | undefined {
  const name = tidyName(typed);
  const { min, max } = NAME_LENGTH;
  if (!LETTERS.test(name) || name.length < min || name.length > max) {
    return `A name is ${min} to ${max} letters, with no spaces or digits.`;
  }
  return RESERVED.has(name.toLowerCase()) ? `"${name}" means something else here. Choose another name.` : undefined;
}

export function passwordProblem(password: string): string | undefined {
  const { length } = Array.from(password.trim());
  if (length < PASSWORD_LENGTH.min) return `A password has at least ${PASSWORD_LENGTH.min} characters.`;
  if (length > PASSWORD_LENGTH.max) return `A password has at most ${PASSWORD_LENGTH.max} characters.`;
  return undefined;
}

const TRAITS = [
  'Amber',
  'Brave',
  'Calm',
  'Dusky',
  'Eager',
  'Fleet',
  'Glad',
  'Hazel',
  'Jolly',
  'Keen',
  'Lucky',
  'Merry',
];
const ANIMALS = ['Badger', 'Crane', 'Finch', 'Hare', 'Heron', 'Lark', 'Moth', 'Newt', 'Otter', 'Owl', 'Vole', 'Wren'];

/** A different name for each number. Once the pairs of words run out, letters count on. */
export function guestName(number: number): string {
  const pair = `${TRAITS[number % TRAITS.length]}${ANIMALS[(number + Math.floor(number / TRAITS.length)) % ANIMALS.length]}`;
  let letters = '';
  for (let round = Math.floor(number / (TRAITS.length * ANIMALS.length)); round > 0; round = Math.floor(round / 26)) {
    letters += String.fromCharCode(97 + (round % 26));
  }
  return pair + letters;
}
