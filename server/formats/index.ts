export type { Extensions, Problem } from './format.ts';
export { loadAreas, readAreas } from './load.ts';
export type { Loaded } from './loading.ts';
export { areaIdOfFile } from './names.ts';
export { describeProblem, isError, printable } from './problems.ts';
