import type { Feature } from '../../engine/index.ts';
import { alias, unalias } from './aliases.ts';
import { commandsInLine } from './expansion.ts';
import { walk } from './routes.ts';

export { alias, withoutAliasBodies } from './aliases.ts';
export { MOST_STEPS } from './expansion.ts';
export { Typist } from './typist.ts';

const HELP = `Put a semicolon between commands to type several at once: "open door;north;look". \
Speech keeps its semicolons, so end it with two: "say Goodbye;;north".

"!" repeats your last line. "3n2e" walks north three times and east twice. See also "help alias" and "help walk".`;

export const shorthand: Feature = {
  name: 'shorthand',
  commands: [alias, unalias, walk],
  settings: [commandsInLine],
  helps: [{ keywords: ['typing', 'shortcuts', 'repeat', 'semicolon', '!'], text: HELP }],
};
