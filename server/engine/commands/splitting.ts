import type { Part } from './syntax.ts';

export interface Token {
  /** Without its quotes, if it had any. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The stretch of a line that one part of a grammar took. */
export interface Stretch extends Token {
  readonly part: Part;
}

// Bounds the ways to split a line, so that a long one costs no more than a short one.
const MOST_WORDS_IN_A_NAME = 10;

const TOKEN = /"([^"]+)"(?!\S)|'([^']+)'(?!\S)|\S+/g;

export function tokenise(line: string, from: number): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line))
    tokens.push({ text: match[1] ?? match[2] ?? match[0], start: match.index, end: TOKEN.lastIndex });
  return tokens;
}

/** How many of the next tokens a part could take, likeliest first. */
function lengthsFor(part: Part, next: Token | undefined, left: number): number[] {
  const none = part.optional ? [0] : [];
  if (!next) return none;
  if (part.kind === 'literal') return part.words.includes(next.text.toLowerCase()) ? [1, ...none] : none;
  if (part.type === 'text') return [left];
  if (['direction', 'number', 'word', 'player'].includes(part.type)) return [1, ...none];
  const most = Math.min(left, MOST_WORDS_IN_A_NAME);
  return [...Array.from({ length: most }, (_, index) => most - index), ...none];
}

/** Every way to share out the tokens among the parts. */
export function* splits(line: string, tokens: readonly Token[], parts: readonly Part[]): Generator<Stretch[]> {
  const [part, ...later] = parts;
  if (!part) {
    if (tokens.length === 0) yield [];
    return;
  }
  for (const length of lengthsFor(part, tokens[0], tokens.length)) {
    const taken = tokens.slice(0, length);
    const [start, end] = [taken[0]?.start ?? 0, taken.at(-1)?.end ?? 0];
    const verbatim = part.kind === 'slot' && part.type === 'text';
    const text = verbatim ? line.slice(start, end) : taken.map((token) => token.text).join(' ');
    for (const rest of splits(line, tokens.slice(length), later)) {
      yield length === 0 ? rest : [{ part, text, start, end }, ...rest];
    }
  }
}
