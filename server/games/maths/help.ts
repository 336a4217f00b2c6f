import type { HelpDef } from '../../engine/index.ts';

export const HELP: HelpDef = {
  keywords: ['sums', 'maths', 'answer'],
  text: [
    'A sum opens on a large grid, and a long one is taken a step at a time. There is no clock, and a wrong answer ' +
      'costs nothing: it brings a hint, and each try brings more help.',
    'Type the answer to the step, such as "answer 12" or just "12". If you know the answer to the whole sum, you can ' +
      'give it at any step. "hint" helps, "look" shows the sum again, and "close" puts it aside until later.',
    'With single keys, the arrows move the highlight, digits fill the cells and Backspace clears one. The cells fill ' +
      'from the right, as you would work on paper, except in dividing. The spare cells are for carries: use them ' +
      'if you like. Enter checks your answer, H gives a hint, Space reads the step again and Escape closes the grid.',
    'The grid follows the design of DiamondQuest, by MousePaw Media.',
  ].join('\n\n'),
};
