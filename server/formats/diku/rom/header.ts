import { plain } from '../../../protocol/text.ts';
import type { Draft } from '../draft.ts';
import { Misreading } from '../scanner.ts';

const LEVEL_RANGE = /^\{[^{}]*\}/;

const AT_VNUMS = /(?=-?\d+\s+-?\d+[^~\n]*(?:\n|$))/y;
const AT_SECTION = /(?=#\s*[A-Za-z$]|$)/y;
/** ACK! follows the name with lines that each open with a letter. */
const AT_LETTER_KEYS = /(?=(?:[A-Z] [^\n]*\n){4})/y;
const MOST_TEXTS = 8;
/** The range of levels and the author, which stand before the title. */
const BEFORE_TITLE = /^[{[(][^}\])]*[}\])]\s*(?:\S+\s+(?=\S))?/;
const KEY = /[^\s#]\S*|#(?![A-Z$])\S*/y;
const KNOWN_KEY_LINE = /\n[ \t]*(?:(?:Name|Builders|Credits|VNUMs|Security)[ \t]|End[ \t]*\n|#[A-Z]{4})/i;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The braces around a range of levels are no colour code. */
function setCredits(draft: Draft, text: string): void {
  const written = oneLine(text);
  const range = LEVEL_RANGE.exec(written)?.[0] ?? '';
  const credits = (range + plain(draft.markup(written.slice(range.length)))).trim();
  if (credits !== '' && credits !== '(null)') draft.header.credits = credits;
}

function readVnums({ scanner, header }: Draft): void {
  header.vnums = [scanner.number('the lowest vnum'), scanner.number('the highest vnum')];
}

/** A text of a header, which must not run on into the next key or section. */
export function readText({ scanner }: Draft, what: string): string {
  const start = scanner.start();
  const text = scanner.string(what);
  if (KNOWN_KEY_LINE.test(text)) throw new Misreading(`the ~ that should close ${what} is missing.`, start);
  return text;
}

/** Merc's one text, or ROM's three and its vnums. ROT may name its format before those. */
export function readHeader(draft: Draft): void {
  const { scanner, header } = draft;
  const start = scanner.start();
  const texts: string[] = [];
  do texts.push(readText(draft, "the header's text"));
  while (
    texts.length < MOST_TEXTS &&
    !scanner.match(AT_VNUMS) &&
    !scanner.match(AT_SECTION) &&
    !scanner.match(AT_LETTER_KEYS)
  );
  if (texts.length < 3 && scanner.match(AT_VNUMS) && texts.some((text) => text.trim().includes('\n'))) {
    throw new Misreading("the file's name, the area's name and the credits should each end with ~.", start);
  }

  if (texts.length > 3 && !/\.are\s*$/i.test(texts[0] ?? ''))
    draft.keep(start, 'header texts', 'format', texts.shift() ?? '');
  const [first = '', name, credits, ...more] = texts;
  if (name === undefined || credits !== undefined) setCredits(draft, credits ?? first);
  header.name = draft.markup(name === undefined ? oneLine(first).replace(BEFORE_TITLE, '') : oneLine(name));
  for (const text of more) draft.keep(start, 'header texts', 'after the credits', text);

  if (scanner.match(credits === undefined ? AT_VNUMS : /(?!#)/y)) readVnums(draft);
  const end = scanner.start();
  const rest = scanner.match(/[^#]+/y)?.[0].trim();
  if (rest !== undefined) draft.keep(end, 'trailing values', 'after the header', rest);
}

/** Its value is the rest of the line, or a text that ends before the next key that we know. */
function keepKey(draft: Draft, key: string): void {
  const { scanner } = draft;
  const start = scanner.position;
  const line = scanner.restOfLine();
  if (!/~|^[\s\d-]*$/.test(line)) {
    const more = /(?:\n[^~\n]*){1,50}~/y;
    more.lastIndex = scanner.position;
    const text = more.exec(scanner.text)?.[0];
    if (text !== undefined && !KNOWN_KEY_LINE.test(text)) scanner.position += text.length;
  }
  draft.keep(start, 'header keys', key, scanner.text.slice(start, scanner.position).trim());
}

/** Envy's: a section of its own, or a key in the header. */
export function readRecall({ scanner, header }: Draft): void {
  const recall = scanner.number('the room that a recall leads to');
  if (recall > 0) header.traits = { ...header.traits, recall };
}

/** The header that online building writes. Servers add keys of their own. */
export function readKeyedHeader(draft: Draft): void {
  const { scanner, header } = draft;
  for (;;) {
    const written = scanner.match(KEY)?.[0];
    if (written === undefined) throw scanner.unexpected('"End"');
    const key = written.toLowerCase();
    if (key === 'end') return;
    if (key === 'name') header.name = draft.markup(oneLine(readText(draft, "the area's name")));
    else if (key === 'builders') header.builders = plain(draft.markup(oneLine(readText(draft, 'the builders'))));
    else if (key === 'credits') setCredits(draft, readText(draft, 'the credits'));
    else if (key === 'vnums') readVnums(draft);
    else if (key === 'security') header.security = scanner.number('the security level');
    else if (key === 'recall' && scanner.match(/(?=\d+[ \t]*\n)/y)) readRecall(draft);
    else keepKey(draft, written);
  }
}
