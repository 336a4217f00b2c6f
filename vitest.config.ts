import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because they only end a hang: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
