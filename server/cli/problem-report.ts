import { describeProblem, isError, type Problem } from '../formats/index.ts';
import { counted } from '../protocol/text.ts';
import { KINDS } from '../runtime/lint/index.ts';

/** Up to this many warnings are listed. More are grouped. */
const MOST_WARNINGS = 12;
const MOST_ERRORS = 20;
const MOST_OTHER_GROUPS = 4;

const HEADINGS: Readonly<Record<string, string>> = {
  'left-out': 'Records left out',
  ...KINDS,
  missing: 'Other things that no loaded area defines',
  other: 'Other warnings',
};

export const KIND_NAMES = Object.keys(HEADINGS);

export function kindOf({ kind, leftOut }: Problem): string {
  if (leftOut) return 'left-out';
  return kind !== undefined && kind in HEADINGS ? kind : 'other';
}

function groupBy(problems: readonly Problem[], keyOf: (problem: Problem) => string): Map<string, Problem[]> {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = keyOf(problem);
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return groups;
}

/** What is left of a message without its names and numbers. */
function shapeOf({ message }: Problem): string {
  return message
    .replace(/"[^"]*"|\([^()]*\)|[\d,]+|s\b/g, '')
    .split(/\s+/, 6)
    .join(' ');
}

/** The first of each of the commonest sorts. */
function examplesOf(problems: readonly Problem[], most: number): string[] {
  const sorts = [...groupBy(problems, shapeOf).values()].sort((a, b) => b.length - a.length).slice(0, most);
  return sorts.flatMap(([first]) => (first ? `  ${first.file}:${first.line}: ${first.message}` : []));
}

function grouped(warnings: readonly Problem[]): string[] {
  const groups = groupBy(warnings, kindOf);
  return Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const group = groups.get(kind);
    if (!group) return [];
    const files = counted(new Set(group.map(({ file }) => file)).size, 'file');
    const examples = examplesOf(group, kind === 'other' ? MOST_OTHER_GROUPS : 1);
    return [`${heading}: ${counted(group.length, 'warning')} in ${files} (--only ${kind})`, ...examples];
  });
}

/** Few problems are all listed. Of many, the first errors are, and the warnings are counted by kind. */
export function summaryOf(problems: readonly Problem[]): string[] {
  const errors = problems.filter(isError);
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  if (errors.length <= MOST_ERRORS && warnings.length <= MOST_WARNINGS) return problems.map(describeProblem);
  const unlisted = errors.length - MOST_ERRORS;
  return [
    ...(warnings.length > MOST_WARNINGS ? grouped(warnings) : warnings.map(describeProblem)),
    ...errors.slice(0, MOST_ERRORS).map(describeProblem),
    `${unlisted > 0 ? `And ${counted(unlisted, 'more error')}. ` : ''}Add --all to list everything, or --in FILE for one file.`,
  ];
}
