import { closeMode } from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import { solved } from './events.ts';
import { readAnswer } from './rules/answers.ts';
import { textIn } from './rules/cursor.ts';
import { isEqual, type Decimal } from './rules/decimal.ts';
import { hintFor } from './rules/hints.ts';
import { cellsOf } from './rules/layout.ts';
import { kindOf } from './rules/steps.ts';
import { numberInWords, sumInWords } from './rules/words.ts';
import { amend, showGrid, stepLine, TOPIC, type Desk } from './showing.ts';
import { latestProblem } from './unsolved.ts';

function says(text: string, value: Decimal): boolean {
  return readAnswer(text).some((reading) => isEqual(reading, value));
}

function finish({ world, player, problem, sum }: Desk): void {
  closeMode(world, player);
  world.set(latestProblem, player, undefined);
  const slots = { sum: capitalise(sumInWords(sum)), answer: numberInWords(sum.answer) };
  world.reply(player, 'Well done! {sum} makes {answer}.', slots, TOPIC);
  world.emit(solved, { player, purpose: problem.purpose, kind: kindOf(sum), firstTry: problem.firstTry });
}

function nextStep(desk: Desk): void {
  const praise = `Yes, ${numberInWords(desk.layout.step.result)}.`;
  const next = amend(desk, { step: desk.problem.step + 1, tries: 0, hint: undefined, sheet: undefined });
  showGrid(next, [praise, stepLine(next)], `${praise} ${stepLine(next)}`);
}

/** Gives the step's next hint, after `lead`, and puts the cursor where it points. */
export function giveHint(desk: Desk, lead = '', given?: Decimal): void {
  const { problem, layout, sheet } = desk;
  const tries = problem.tries + 1;
  const { text, about } = hintFor(layout.step, given, tries);
  const hint = `${lead} ${text}`.trim();
  const cursor = cellsOf(layout, 'step').find(({ content }) => content.holds === about)?.at ?? sheet.cursor;
  // One slip of the fingers is not a try at the sum.
  const firstTry = problem.firstTry && !given && tries === 1;
  showGrid(amend(desk, { tries, hint, firstTry, sheet: { ...sheet, cursor } }), [hint]);
}

export function markAnswer(desk: Desk, text: string): void {
  if (says(text, desk.sum.answer)) return finish(desk);
  if (says(text, desk.layout.step.result)) return nextStep(desk);
  const [given] = readAnswer(text);
  giveHint(desk, given ? '' : 'That does not look like a number. Use digits, such as 12.', given);
}

/** Marks what is in the cells. */
export function markSheet(desk: Desk): void {
  const { layout, sheet, sum, problem } = desk;
  const [step, total] = [textIn(layout, sheet, 'step'), textIn(layout, sheet, 'total')];
  if (says(total, sum.answer)) return finish(desk);
  const text = step === '' && problem.step === sum.steps.length - 1 ? total : step;
  if (step === '' && total === '') {
    // Enter may still be held down from the last step, so this is not counted as a try.
    const reminder = `${stepLine(desk)} Type the answer first, or press H for a hint.`;
    return showGrid(desk, [reminder], reminder);
  }
  if (text.includes('?')) return giveHint(desk, 'There is an empty cell in your answer.');
  if (text !== '') return markAnswer(desk, text);
  giveHint(amend(desk, { firstTry: false }), 'That is not the final answer yet, so try this step.');
}
