import type { VNode } from 'preact';
import type { FileProblem } from '../../../../server/protocol/building.ts';
import { counted } from '../../../../server/protocol/text.ts';
import { linkTo } from './place.ts';

export function ProblemCount({ problems }: { problems: readonly FileProblem[] }): VNode {
  if (problems.length === 0) return <span class="hint">No problems</span>;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return (
    <span>
      {errors > 0 && <span class="badge error">{counted(errors, 'error')}</span>}{' '}
      {warnings > 0 && <span class="badge warning">{counted(warnings, 'warning')}</span>}
    </span>
  );
}

const baseName = (path: string): string => path.replace(/^.*[\\/]/, '');

export const isIn = (file: string, problem: FileProblem): boolean => baseName(problem.file) === baseName(file);

interface Props {
  readonly area?: { readonly id: string; readonly file: string };
  readonly problems: readonly FileProblem[];
  /** In place of following the link. */
  readonly onPick?: (line: number) => void;
}

export function Problems({ area, problems, onPick }: Props): VNode {
  function pick(event: Event, line: number): void {
    if (onPick) event.preventDefault();
    onPick?.(line);
  }
  return (
    <ul class="rows problems">
      {problems.map((problem) => (
        <li>
          <span class={`badge ${problem.severity}`}>{problem.severity}</span>
          {area && isIn(area.file, problem) ? (
            <a href={linkTo('areas', area.id, 'source', problem.line)} onClick={(event) => pick(event, problem.line)}>
              Line {problem.line}
            </a>
          ) : (
            <span>
              {baseName(problem.file)}, line {problem.line}
            </span>
          )}
          <span class="grows">{problem.message}</span>
        </li>
      ))}
    </ul>
  );
}

/** The problems of files that are not among the running areas. */
export function Strays({ strays }: { strays: readonly FileProblem[] }): VNode | null {
  if (strays.length === 0) return null;
  return (
    <section class="card" aria-labelledby="strays">
      <h3 id="strays">Files that are not in the game</h3>
      <Problems problems={strays} />
    </section>
  );
}
