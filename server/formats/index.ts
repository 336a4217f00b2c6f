export type { Extensions, Problem } from './format.ts';
export { loadAreas, readAreas, type Loaded } from './load.ts';
export { areaIdOfFile } from './names.ts';
export { describeProblem, isError, printable } from './problems.ts';
