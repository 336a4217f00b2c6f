export { decayIn } from './rotting.ts';
