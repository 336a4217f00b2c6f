import type { Feature } from '../../engine/index.ts';
import { HELP } from './help.ts';
import { screen, screenListeners } from './screen.ts';
import { mathsTrait } from './settings.ts';

export { putAside, solved } from './events.ts';
export type { Style } from './rules/problems.ts';
export { isSolving, pose, poseProblem } from './screen.ts';
export { expressionProblem } from './settings.ts';

export const maths: Feature = {
  name: 'maths',
  modes: [screen],
  traits: [mathsTrait],
  listeners: screenListeners,
  helps: [HELP],
};
