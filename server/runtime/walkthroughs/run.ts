import { describeProblem, printable } from '../../formats/index.ts';
import { messageOf } from '../../protocol/errors.ts';
import { counted } from '../../protocol/text.ts';
import { problemLines } from '../world-files.ts';
import { firstDifference, type Difference } from './compare.ts';
import { readWalkthrough, type Action, type Walkthrough } from './read.ts';
import { Stage, type StageSetup } from './stage.ts';

const USUAL_SEED = 1;
const MOST_LINES_SHOWN = 60;

export interface Verdict {
  readonly passed: boolean;
  /** What to tell the builder. */
  readonly lines: readonly string[];
}

/** A seed given here comes before the walkthrough's own. */
type Setup = Omit<StageSetup, 'seed'> & { readonly seed: number | undefined };

function act(stage: Stage, action: Action, { players, staff }: Walkthrough): void {
  if (action.kind === 'type') stage.type(action.player, action.command);
  else if (action.kind === 'wait') stage.wait(action.seconds);
  else for (const name of players) stage.join(name, staff.includes(name) ? 'admin' : 'player');
}

function moment(action: Action): string {
  if (action.kind === 'type') return `after ${action.player} typed "${action.command}"`;
  return action.kind === 'wait' ? `during a wait of ${counted(action.seconds, 'second')}` : 'on arriving';
}

function explain({ check, after }: Difference, screen: readonly string[]): string[] {
  const order = after ? `, after the text of line ${after.line}` : '';
  const shown = screen.slice(0, MOST_LINES_SHOWN).map((line) => `    ${line}`.trimEnd());
  const more = screen.length - shown.length;
  return [
    `  ${check.player} should ${check.must === 'appear' ? 'see' : 'not see'}${order}:`,
    `    ${check.text}`,
    `  ${check.player} saw${screen.length > 0 ? ':' : ' nothing.'}`,
    ...shown,
    ...(more > 0 ? [`  There ${more === 1 ? 'was' : 'were'} ${counted(more, 'more line')}.`] : []),
  ];
}

/** Plays one walkthrough in a fresh world, as far as its first line that differs. */
export function runWalkthrough(file: string, bytes: Uint8Array, setup: Setup): Verdict {
  const walkthrough = readWalkthrough(file, bytes);
  if (Array.isArray(walkthrough)) return { passed: false, lines: problemLines(walkthrough, Infinity) };
  const failure = (line: number, message: string, details: readonly string[]): Verdict => ({
    passed: false,
    lines: [describeProblem({ severity: 'error', file, line, message }), ...details.map(printable)],
  });

  const stage = new Stage({ ...setup, seed: setup.seed ?? walkthrough.seed ?? USUAL_SEED });
  for (const { line, action, checks } of walkthrough.steps) {
    act(stage, action, walkthrough);
    if (stage.faults.length > 0) {
      const causes = stage.faults.map((fault) => `  ${messageOf(fault)}`);
      return failure(line, `a rule went wrong ${moment(action)}.`, causes);
    }
    const screens = stage.takeScreens();
    const difference = firstDifference(checks, screens);
    if (difference) {
      const { check } = difference;
      return failure(check.line, `failed ${moment(action)}.`, explain(difference, screens.get(check.player) ?? []));
    }
  }
  const commands = walkthrough.steps.filter(({ action }) => action.kind === 'type').length;
  const checks = walkthrough.steps.reduce((total, step) => total + step.checks.length, 0);
  const size = `${counted(commands, 'command')}, ${counted(checks, 'check')}`;
  return { passed: true, lines: [printable(`${file}: passed (${size}).`)] };
}
