import type { Feature } from '../../engine/index.ts';
import { commands } from './commands.ts';

export { dropped, dropping, given, giving, handled, inUse, taken, taking, type Handling } from './hooks.ts';
export { extraForms } from './extra-forms.ts';
export { preferLoose } from './loose.ts';

export const items: Feature = { name: 'items', commands };
