import type { AreaDef } from '../../engine/index.ts';
import type { Use } from '../coverage/index.ts';
import { mobCommandName } from './commands/index.ts';
import { firstWord, parseProgram, type Statement } from './parser.ts';

function usesIn(statements: readonly Statement[]): Use[] {
  return statements.flatMap((statement): Use[] => {
    if (statement.kind === 'if') {
      const checks = statement.tests.map(({ name }) => ({ kind: 'program check', name }));
      return [...checks, ...usesIn(statement.ifSo), ...usesIn(statement.ifNot ?? [])];
    }
    if (statement.kind !== 'mob') return [];
    const name = mobCommandName(statement.name);
    // Only one "at" is looked into, so that a long run of them costs nothing.
    const [inner] = name === 'at' ? parseProgram(firstWord(statement.rest)[1]).statements : [];
    const names = inner?.kind === 'mob' ? [name, mobCommandName(inner.name)] : [name];
    return names.map((each) => ({ kind: 'program command', name: each }));
  });
}

/** The triggers, checks and `mob` commands of an area, once for each use. */
export function usesOf({ mobiles, programs }: AreaDef): Use[] {
  const triggers = mobiles.flatMap((mobile) => mobile.programs ?? []);
  return [
    ...triggers.map(({ trigger }) => ({ kind: 'program trigger', name: trigger })),
    ...programs.flatMap(({ code }) => usesIn(parseProgram(code).statements)),
  ];
}
