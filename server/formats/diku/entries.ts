import type { Draft } from './draft.ts';
import { Misreading } from './scanner.ts';

const KEY = /[A-Z]\w{0,30}(?=\s)/y;
/** A line that opens an entry or a record. "A" and "I" open sentences too. */
const OPENING = /^[ \t]*(?:#\s*[\d$A-Z]|#$|>|D[ \t]*\d+[ \t]*$|(?![AI] [a-z])[A-Z](?!\S))/gm;
/** What a text holds when its tilde is lost and it runs on into the next entry. */
const SWALLOWED = /^(?:[AES]|D[ \t]*\d+|#\d+)[ \t]*$|^E [^\n]*~/m;
const VALUES = /^(?:\s*(?:[-+]?\d[\w|&.+-]*|[A-Z]+[a-f]*|'[^'\n]*'|"[^"\n]*")(?!\S))*\s*$/;
const FEW_WORDS = /^(?:[ \t]+[\w|&'"+-]+){1,8}\s*$/;
const LONGEST_ENTRY = 10_000;

/** Takes the letter of an entry, but not the first of a word: that is an unknown key, or text that has lost its place. */
export function acceptEntry({ scanner }: Draft, letter: string): boolean {
  return (
    scanner.peek() === letter && !/[A-Za-z]/.test(scanner.text.charAt(scanner.position + 1)) && scanner.accept(letter)
  );
}

function endOfEntry({ scanner }: Draft, key: string): number {
  const body = scanner.position;
  scanner.restOfLine();
  if (key.length > 1) return scanner.position;
  OPENING.lastIndex = scanner.position - body;
  const near = scanner.text.slice(body, body + LONGEST_ENTRY);
  return body + (OPENING.exec(near)?.index ?? near.length);
}

/**
 * Keeps an entry that some server added to a record: a letter with values and texts, or a word with the rest of its
 * line. False if what comes next has not that shape, and so is damage or the end of the record.
 */
export function keepEntry(draft: Draft): boolean {
  const { scanner } = draft;
  const start = scanner.start();
  const key = scanner.atLineStart() ? scanner.match(KEY)?.[0] : undefined;
  if (key === undefined) return false;
  const [textStart, textEnd] = scanner.lastString;
  const followsText = start - textEnd < LONGEST_ENTRY && scanner.text.slice(textEnd, start).trim() === '';
  const swallowed = followsText ? SWALLOWED.exec(scanner.text.slice(textStart, textEnd)) : null;
  if (swallowed) throw new Misreading('a text runs on into this line.', textStart + swallowed.index);

  const end = endOfEntry(draft, key);
  const text = scanner.text.slice(start + key.length, end);
  const values = text.slice(text.lastIndexOf('~') + 1);
  const isSound =
    values.length < LONGEST_ENTRY &&
    VALUES.test(values.replace(/^[^\n]*/, (line) => (FEW_WORDS.test(line) ? '' : line)));
  scanner.position = isSound ? end : start;
  if (isSound) draft.keep(start, 'entries', key, text.trim());
  return isSound;
}

/** Keeps a program that is written into its record, in the manner that came before #MOBPROGS. */
export function keepInlineProgram(draft: Draft): boolean {
  const { scanner } = draft;
  const start = scanner.start();
  if (!scanner.accept('>')) return false;
  const isInFile = scanner.string("the program's trigger").startsWith('in_file');
  if (!isInFile) scanner.string("the program's code");
  draft.keep(start, 'entries', '>', scanner.text.slice(start + 1, scanner.position));
  scanner.accept('|');
  return true;
}
