// What the package exports: the same API that the built-in features are written against.
export * from './engine/index.ts';
export * from './games/table/index.ts';
export type * from './protocol/board-view.ts';
export * from './protocol/text.ts';
export type * from './protocol/views.ts';
export type * from './protocol/web.ts';
