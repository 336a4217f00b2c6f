// Node's resolve hook for plugins. It runs on a thread of its own, so it imports nothing of the server's.
import type { ResolveHook } from 'node:module';

const OWN_EXPORTS = new URL('../../index.js', import.meta.url).href;

/** With `?name=NAME&from=URL`, asks where a package is when seen from another folder. */
export const PACKAGE_QUERY = 'mudwright:package';

export const resolve: ResolveHook = (specifier, context, next) => {
  // Hooks compare by identity, so a second copy of the server beside the plugin would never be heard.
  if (specifier === 'mudwright') return next(OWN_EXPORTS, context);
  if (!specifier.startsWith(`${PACKAGE_QUERY}?`)) return next(specifier, context);
  const query = new URL(specifier).searchParams;
  return next(query.get('name') ?? '', { ...context, parentURL: query.get('from') ?? undefined });
};
