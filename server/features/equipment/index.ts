export { wieldedBy } from './slots.ts';
