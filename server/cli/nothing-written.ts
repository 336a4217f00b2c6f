import { describeProblem, isError, printable, type Problem } from '../formats/index.ts';
import { Failure } from './failure.ts';

export function nothingWritten(reasons: readonly string[]): Failure {
  return new Failure([...reasons, 'Nothing was written.'].map(printable).join('\n'));
}

/** For a command that makes files from areas. `verb` is what it would do with them. */
export function refuseErrors(problems: readonly Problem[], verb: string): void {
  const errors = problems.filter(isError);
  if (errors.length === 0) return;
  const advice = errors.some(({ leftOut }) => leftOut)
    ? [`To ${verb} all but the damaged records, add --lenient.`]
    : [];
  throw nothingWritten([...errors.map(describeProblem), ...advice]);
}
