export interface Written {
  readonly text: string;
  readonly line: number;
}

/** A game as a file has it, before any move is checked. */
export interface WrittenGame {
  readonly line: number;
  /** By name, in lower case. */
  readonly tags: Map<string, Written>;
  /** Whatever stands where a move should, so a misprint too. */
  readonly moves: Written[];
  result?: string;
  /** Why only that many of the moves can be trusted. */
  damage?: Written & { readonly soundMoves: number };
}

// The first pattern to fit wins. Repeated groups are bounded, so that no text can overflow the matcher's stack.
const TOKENS = [
  ['skipped', /^[ \t]*[%;].*|\n|[^\S\n]+|\{[^{}]*\}|\$\d+|\d+ ?[.…]+|[.…,;!?]+/my],
  ['tag', /\[\s*(\w+)\s*["“”]((?:\\.|[^\\\n]){0,4000}?)["“”]\s*\]/y],
  ['badTag', /\[[^\]\n]*\]?/y],
  ['looseComment', /\{[^]*?(?:\}|(?=\n\[\w+ ")|$)/y],
  ['open', /\(/y],
  ['close', /\)/y],
  // A star with more of the game after it marks a forced move.
  ['skipped', /\*(?=\s*(?:\d+[-x]|(?!1\.)\d+\.))/y],
  ['result', /(?:1\/2 ?[-–] ?1\/2|½ ?[-–] ?½|[012] ?[-–] ?0|0 ?[-–] ?[12]|1[-–]1)(?!\d)|\*/y],
  ['move', /(\d\d?(?: ?[-–xX×:] ?\d\d?){1,24})(?!\d)[!?*]*(?:\p{L}[^\s{}()[]*)?/uy],
  ['word', /[^\s{()[]+/y],
] as const;

const REST_OF_LINE = /[^\n[{]*/y;
const ONCE_IN_A_GAME = new Set(['event', 'fen']);

interface Token extends Written {
  readonly kind: (typeof TOKENS)[number][0];
  readonly parts: readonly string[];
}

class Scanner {
  readonly #text: string;
  #at = 0;
  #line = 1;

  constructor(text: string) {
    this.#text = text;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text);
    const text = found?.[0] ?? '';
    this.#at += text.length;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.#line += 1;
    return found;
  }

  next(): Token | undefined {
    const line = this.#line;
    for (const [kind, pattern] of TOKENS) {
      const found = this.take(pattern);
      if (found) return { kind, line, text: found[0], parts: found.slice(1) };
    }
    return undefined;
  }
}

function damage(game: WrittenGame, line: number, text: string): void {
  game.damage ??= { line, text, soundMoves: game.moves.length };
}

/** Passes a variation and all that it holds. Gives the token after it, which is a tag if it was never closed. */
function skipVariation(scanner: Scanner, game: WrittenGame | undefined, line: number): Token | undefined {
  let token = scanner.next();
  for (let depth = 1; token && token.kind !== 'tag'; token = scanner.next()) {
    if (token.kind === 'open') depth += 1;
    if (token.kind === 'close' && --depth === 0) return scanner.next();
  }
  if (game) damage(game, line, 'the variation that starts with "(" is never closed with ")"');
  return token;
}

function startsAnother({ moves, tags }: WrittenGame, { kind, parts: [name = ''] }: Token): boolean {
  if (kind !== 'tag') return false;
  return moves.length > 0 || (ONCE_IN_A_GAME.has(name.toLowerCase()) && tags.has(name.toLowerCase()));
}

function add(game: WrittenGame, { kind, line, text, parts: [first = '', second = ''] }: Token): void {
  if (kind === 'tag') game.tags.set(first.toLowerCase(), { line, text: second.replace(/\\(["\\])/g, '$1') });
  else if (kind === 'result') game.result = text;
  else if (kind === 'badTag') damage(game, line, 'a tag must be written as [Name "value"]');
  else if (kind === 'close') damage(game, line, 'there is a ")" with no "(" before it');
  else if (kind === 'looseComment' && !text.endsWith('}')) {
    damage(game, line, 'the comment that starts with "{" is never closed with "}"');
  } else if (kind === 'move') game.moves.push({ line, text: first });
  // A word with no digit is a remark, such as "resigns".
  else if (kind === 'word' && /\d/.test(text)) game.moves.push({ line, text });
}

/** Splits PDN into games. Prose between them is passed over, and damage to one game leaves the next readable. */
export function* writtenGames(text: string): Generator<WrittenGame, undefined> {
  const scanner = new Scanner(text);
  let game: WrittenGame | undefined;
  for (let token = scanner.next(); ; token = scanner.next()) {
    while (token?.kind === 'open') token = skipVariation(scanner, game, token.line);
    if (!token) break;
    if (game && startsAnother(game, token)) {
      yield game;
      game = undefined;
    }
    const isBrokenTag = token.kind === 'badTag' && token.text.includes('"');
    if (token.kind === 'tag' || token.kind === 'move' || isBrokenTag) {
      game ??= { line: token.line, tags: new Map(), moves: [] };
    }
    if (game) add(game, token);
    else if (token.kind === 'word') scanner.take(REST_OF_LINE);
    if (game?.result !== undefined) {
      yield game;
      game = undefined;
    }
  }
  if (game) yield game;
}
