import { labelOf, type AreaDef, type ProgramDef } from '../../engine/index.ts';
import type { Use } from '../coverage/index.ts';
import { LEVER_VERBS } from '../levers/index.ts';
import { spells } from '../magic/index.ts';
import { CHECKS } from './checks.ts';
import { spellMeant } from './commands/fighting.ts';
import { MOB_COMMANDS, mobCommandName } from './commands/index.ts';
import { TRIGGERS } from './firing.ts';
import { triggerOf } from './library.ts';
import { firstWord, parseProgram, type Clause, type Statement } from './parser.ts';
import { NEVER_SO, SMAUG_CHECKS } from './smaug/checks.ts';
import { SMAUG_COMMANDS, smaugCommandName } from './smaug/commands.ts';

/** Whether a word is a command or a social that anyone could type. */
type IsWord = (word: string) => boolean;

const HOSTS = [
  ['mobiles', ''],
  ['objects', ' on an object'],
  ['rooms', ' on a room'],
] as const;

export const UNDERSTOOD = {
  'program trigger': HOSTS.flatMap(([list, where]) => TRIGGERS[list].map((name) => name + where)),
  'program command': [...MOB_COMMANDS.keys(), ...[...SMAUG_COMMANDS.keys()].filter((name) => name.startsWith('mp'))],
  'program check': [
    ...[...CHECKS.keys()].filter((name) => name !== 'clan'),
    ...[...SMAUG_CHECKS.keys()].filter((name) => !(name in NEVER_SO)).map((name) => `${name}()`),
  ],
};

function usesOfRomLine(statement: Clause): Use[] {
  const name = mobCommandName(statement.name);
  // Only one "at" is looked into, so that a long run of them costs nothing.
  const [inner] = name === 'at' ? parseProgram(firstWord(statement.rest)[1]).statements : [];
  const names = inner?.kind === 'mob' ? [name, mobCommandName(inner.name)] : [name];
  return names.map((each) => ({ kind: 'program command', name: each }));
}

function usesOfSmaugLine({ name: word, rest }: Clause, isWord: IsWord, depth = 0): Use[] {
  const name = smaugCommandName(word);
  if (name === undefined)
    return isWord(word) || LEVER_VERBS.some((verb) => verb === word) ? [] : [{ kind: 'word in a program', name: word }];
  const [first, more] = firstWord(rest);
  if (name === 'cast') return [{ kind: 'spell', name: spellMeant(first, spells.usual) ?? first.replaceAll(' ', '-') }];
  if (!name.startsWith('mp')) return [];
  const [inner] = ['mpat', 'mpforce'].includes(name) && depth < 2 ? parseProgram(more, 'smaug').statements : [];
  const within = inner?.kind === 'command' ? usesOfSmaugLine(inner, isWord, depth + 1) : [];
  return [{ kind: 'program command', name }, ...within];
}

function usesOfProgram({ id, code, dialect }: ProgramDef, isWord: IsWord): Use[] {
  const usesIn = (statements: readonly Statement[]): Use[] =>
    statements.flatMap((statement): Use[] => {
      if (statement.kind === 'if') {
        const checks = statement.tests.map(({ name }) => ({
          kind: 'program check',
          name: dialect ? `${name}()` : name,
        }));
        return [...checks, ...usesIn(statement.ifSo), ...usesIn(statement.ifNot ?? [])];
      }
      if (statement.kind === 'mob') return usesOfRomLine(statement);
      return dialect && statement.kind === 'command' ? usesOfSmaugLine(statement, isWord) : [];
    });
  const { statements, mistake } = parseProgram(code, dialect);
  const broken = mistake ? [{ kind: 'broken program', name: `${labelOf(id)} at its line ${mistake.line}` }] : [];
  return [...usesIn(statements), ...broken];
}

/** The triggers, checks and commands of an area's programs, once for each use. */
export function usesOf(area: AreaDef, isWord: IsWord = () => true): Use[] {
  const triggers = HOSTS.flatMap(([list, where]) =>
    [...area[list]].flatMap(({ programs = [] }) => programs.map((use) => triggerOf(use) + where)),
  );
  return [
    ...triggers.map((name) => ({ kind: 'program trigger', name })),
    ...area.programs.flatMap((program) => usesOfProgram(program, isWord)),
  ];
}
