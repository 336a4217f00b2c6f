/**
 * `{ ...base, ...more }`, for hot paths. Where a leading spread is followed by a new key, Node 20 takes ten times as
 * long and gives each result a hidden class of its own. Not for keys that a player chooses, such as `__proto__`.
 */
export function merged<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}
