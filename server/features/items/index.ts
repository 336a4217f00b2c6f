import type { Feature } from '../../engine/index.ts';
import { commands } from './commands.ts';

export { dropped, dropping, given, giving, taken, taking, type Gift, type Handling } from './hooks.ts';

export const items: Feature = { name: 'items', commands };
