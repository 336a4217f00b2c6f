import { defineConfig } from 'vitest/config';
import { noSkips } from './test/support/no-skips.ts';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    reporters: ['default', noSkips],
    // Nothing keeps state in a module, and loading the rules anew for each file would take most of the time.
    isolate: false,
    maxWorkers: '100%',
    // Generous, because they only end a hang: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
