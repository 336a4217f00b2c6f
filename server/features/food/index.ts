export { swallowing } from './hooks.ts';
export { addLiquid, liquidIn, liquids } from './liquids.ts';
