import type { YAMLException } from 'js-yaml';
import { LineCounter, parseDocument, type YAMLError } from 'yaml';

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** The library that finds every fault is ten times slower than the one that stops at the first. */
const LONGEST_FOR_ALL_FAULTS = 1_000_000;

const QUOTE_IT = 'If it is text, put it in quotes.';
const LINE_UP = 'the indentation is wrong. Line this up with the others of its kind.';
const TABBED = 'this line is indented with a tab. Use spaces.';
const NEEDS_KEY = 'this line needs a key, then a colon and a space, as in "name: The Inn".';
const UNCLOSED_QUOTE = /closing (.)quote/;

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^Tabs|^tab char/, TABBED],
  [/end with a \]/, 'a "]" is missing here or just above.'],
  [/end with a \}/, 'a "}" is missing here or just above.'],
  [UNCLOSED_QUOTE, 'a quote is opened and never closed.'],
  [/same column|without - indicator|not be used as an implicit map key|indentation/, LINE_UP],
  [/^Nested mappings/, `this line has a second ": ", or the next line is indented too far. ${QUOTE_IT}`],
  [/^Implicit (map )?keys/, NEEDS_KEY],
  [/at node end/, 'there is more after a closing quote or bracket. Put all of the text in quotes.'],
  [/cannot start with|unidentified alias|unknown \w+ tag/, `a value cannot start with this sign. ${QUOTE_IT}`],
  [/maxDepth/, 'lists and keys are nested too deeply here.'],
];

function causeOf(reason: string): string {
  return CAUSES.find(([pattern]) => pattern.test(reason))?.[1] ?? `this is not valid YAML (${reason}).`;
}

/** An unclosed quote is noticed where the text runs out, but the builder needs to see where it began. */
function offsetOf({ message, pos: [offset] }: YAMLError, text: string): number {
  const quote = UNCLOSED_QUOTE.exec(message)?.[1];
  return quote === undefined ? offset : Math.max(0, text.lastIndexOf(quote, offset - 1));
}

/** None where the text is nested so deeply, beyond its first fault, that the library runs out of stack. */
function errorsIn(text: string, lineCounter: LineCounter): YAMLError[] {
  try {
    return parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: 'error' }).errors;
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** All the faults of a file whose first is `exception`. */
export function syntaxFaults(text: string, { reason, mark }: YAMLException): Fault[] {
  const first = { line: (mark?.line ?? 0) + 1, message: causeOf(reason) };
  if (text.length > LONGEST_FOR_ALL_FAULTS || reason.includes('maxDepth')) return [first];
  // Tabs upset the indentation of everything around them, so they are all that is worth reporting.
  const tabbed = text.split('\n').flatMap((line, index) => (/^\t\s*[^\s#]/.test(line) ? index + 1 : []));
  if (tabbed.includes(first.line)) return tabbed.map((line) => ({ line, message: TABBED }));
  const lineCounter = new LineCounter();
  const errors = errorsIn(text, lineCounter);
  const faults: Fault[] = [];
  let previous = -Infinity;
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const { line } = lineCounter.linePos(offsetOf(error, text));
    // One slip upsets the lines that follow it, which are not at fault.
    const isEcho = line <= previous + 1 || (error.code === 'UNEXPECTED_TOKEN' && faults.length > 0);
    if (!isEcho) faults.push({ line: Math.max(1, line), message: causeOf(error.message) });
    previous = Math.max(previous, line);
  }
  return faults.length > 0 ? faults : [first];
}
