import { dirname, join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { noSkips } from './test/support/no-skips.ts';

const SOURCE = join(import.meta.dirname, 'server');
const BUILT = join(import.meta.dirname, 'dist', 'server');

/** Has Node itself load the compiled modules, which is much quicker than Vitest's loader. */
const compiledServer: Plugin = {
  name: 'compiled-server',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!importer || !id.startsWith('.')) return null;
    const file = relative(SOURCE, resolve(dirname(importer), id));
    // The build replaces the package's entry with a bundle, which holds second copies of the modules.
    if (file.startsWith('..') || file === 'index.ts') return null;
    return join(BUILT, file.replace(/\.ts$/, '.js'));
  },
};

export default defineConfig({
  // `npm test` sets this after it has built. A bare `vitest` runs the sources.
  plugins: process.env.MUDWRIGHT_BUILT ? [compiledServer] : [],
  test: {
    include: ['test/**/*.test.ts'],
    reporters: ['default', noSkips],
    server: { deps: { external: [/\/dist\/server\//] } },
    // Nothing keeps state in a module, and loading the rules anew for each file would take most of the time.
    isolate: false,
    maxWorkers: '100%',
    // Generous, because they only end a hang: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
