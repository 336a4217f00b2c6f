import type { ProgramDef } from '../../engine/index.ts';

type Dialect = ProgramDef['dialect'];

/** A word and what follows it, with its line in the program, from 1. */
export interface Clause {
  readonly line: number;
  readonly name: string;
  readonly rest: string;
}

export interface Test extends Clause {
  readonly join: 'and' | 'or';
}

interface Branch {
  readonly kind: 'if';
  readonly tests: Test[];
  readonly ifSo: Statement[];
  ifNot?: Statement[];
}

export type Statement = Branch | (Clause & { readonly kind: 'mob' | 'command' | 'stop' });

export interface Parsed {
  readonly statements: readonly Statement[];
  /** The first line that makes no sense. ROM's program is then not run, and SMAUG's only up to there. */
  readonly mistake?: { readonly line: number; readonly cause: string };
}

const DEEPEST_IF = { rom: 12, smaug: 20 };

/** The first word, or the words in quotation marks, and the rest. */
export function firstWord(text: string): [string, string] {
  const [, single, double, bare, rest = ''] = /^\s*(?:'([^']*)'|"([^"]*)"|(\S*))\s*(.*)$/s.exec(text) ?? [];
  return [single ?? double ?? bare ?? '', rest];
}

export function clauseOf(line: number, text: string): Clause {
  const [, name = '', rest = ''] = /^([^\p{L}\p{N}\s$]|\S*)\s*(.*)$/su.exec(text) ?? [];
  return { line, name: name.toLowerCase(), rest };
}

/** SMAUG needs no space after the name of a check. */
function testOf(line: number, text: string, dialect: Dialect): Clause {
  return clauseOf(line, dialect ? text.replace('(', ' (') : text);
}

/** Adds a line to the program. `open` holds each `if` that has not ended. Returns what is wrong with the line. */
function add(
  statements: Statement[],
  open: Branch[],
  { line, name, rest }: Clause,
  dialect: Dialect,
): string | undefined {
  const branch = open.at(-1);
  const block = branch ? (branch.ifNot ?? branch.ifSo) : statements;
  if (name === 'if') {
    const deepest = DEEPEST_IF[dialect ?? 'rom'];
    if (open.length === deepest) return `"if" may be nested only ${deepest} deep.`;
    const opened: Branch = { kind: 'if', tests: [{ ...testOf(line, rest, dialect), join: 'or' }], ifSo: [] };
    block.push(opened);
    open.push(opened);
  } else if (name === 'and' || name === 'or') {
    if (!branch || branch.ifNot || block.length > 0) return `"${name}" must come straight after an "if".`;
    branch.tests.push({ ...testOf(line, rest, dialect), join: name });
  } else if (name === 'else') {
    if (!branch || branch.ifNot) return 'this "else" has no "if".';
    branch.ifNot = [];
  } else if (name === 'endif') {
    if (!open.pop()) return 'this "endif" has no "if".';
  } else if (name === 'mob' && !dialect) block.push({ kind: 'mob', ...clauseOf(line, rest) });
  else block.push({ kind: name === 'break' || name === 'end' ? 'stop' : 'command', line, name, rest });
  return undefined;
}

/** The end of the code closes any `if` that is still open, as old programs expect. */
export function parseProgram(code: string, dialect?: Dialect): Parsed {
  const statements: Statement[] = [];
  const open: Branch[] = [];
  for (const [index, text] of code.split(/\r?\n/).entries()) {
    // In SMAUG "0." before a name asks for a player, whom a variable means anyway.
    const clause = clauseOf(index + 1, (dialect ? text.replace(/(?<=\s)0\.(?=[$a-z])/gi, '') : text).trim());
    const cause = clause.name === '' || clause.name === '*' ? undefined : add(statements, open, clause, dialect);
    if (cause) return { statements, mistake: { line: clause.line, cause } };
  }
  return { statements };
}
