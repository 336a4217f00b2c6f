import type { ProgramUse } from '../../engine/definitions.ts';
import type { Draft } from './draft.ts';
import { hyphenated } from './names.ts';
import { tidy, withoutControls } from './prose.ts';
import { Misreading, Scanner } from './scanner.ts';

interface Written {
  readonly trigger: string;
  readonly argument: string;
  readonly code: string;
}

const IN_FILE = 'in-file';

export const triggerOf = (word: string): string => hyphenated(word).replace(/-prog$/, '');

/** Up to the closing `|`, which some files leave off. */
function readWritten(scanner: Scanner): Written[] {
  const found: Written[] = [];
  while (scanner.accept('>')) {
    const word = scanner.match(/\w+/y)?.[0];
    if (word === undefined) throw scanner.unexpected("the program's trigger");
    const trigger = triggerOf(word);
    const argument = tidy(scanner.string("the trigger's argument"));
    found.push({ trigger, argument, code: trigger === IN_FILE ? '' : tidy(scanner.string('the code')) });
  }
  if (found.length > 0) scanner.accept('|');
  return found;
}

function readFile(draft: Draft, start: number, name: string): Written[] {
  const text = draft.programFiles?.get(name.toLowerCase());
  if (text === undefined) {
    draft.kept.push({ name: 'program-file', text: name });
    draft.tally(start, 'these programs will not run, as they are not in a MOBProgs folder beside the area', name);
    return [];
  }
  const scanner = new Scanner(withoutControls(text));
  try {
    const found = readWritten(scanner);
    if (found.some(({ trigger }) => trigger === IN_FILE)) throw new Misreading('it names another file.', 0);
    if (!/^\|?$/.test(scanner.peek())) throw scanner.unexpected('> and a trigger, or the end of the file');
    return found;
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    const line = scanner.text.slice(0, error.position).split('\n').length;
    draft.leaveOut(start, `in the program file ${name}, line ${line}: ${error.message}`);
    return [];
  }
}

function add(draft: Draft, start: number, owner: string, programs: readonly Written[], before = 0): ProgramUse[] {
  return programs.map(({ trigger, argument, code }, index) => {
    const id = `${owner}-${before + index + 1}`;
    draft.parts.programs.push(draft.from(start, { id, code, dialect: 'smaug' }));
    return draft.from(start, { trigger, program: id, argument });
  });
}

/** Adds an owner's programs to the area, with those of any files that they name, and gives its uses of them. */
export function addPrograms(draft: Draft, start: number, owner: string, written: readonly Written[]): ProgramUse[] {
  const programs = written.flatMap((each) => (each.trigger === IN_FILE ? readFile(draft, start, each.argument) : each));
  return add(draft, start, owner, programs);
}

/** Programs in the `> greet_prog` form, if any come next. Their ids are the owner's, such as `mill:m100`, and a count. */
export function readInlinePrograms(draft: Draft, owner: string): ProgramUse[] {
  return addPrograms(draft, draft.scanner.start(), owner, readWritten(draft.scanner));
}

/** The programs of a file, for an owner that has `before` of them already. */
export function readProgramFile(
  draft: Draft,
  start: number,
  owner: string,
  name: string,
  before: number,
): ProgramUse[] {
  return add(draft, start, owner, readFile(draft, start, name), before);
}
