// The three test projects, each on the game's own Vite settings.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Software adapters use every core, so test files take turns.
    fileParallelism: false,
    projects: ['unit', 'kernels', 'browser'].map((name) => ({
      extends: './vite.config.ts',
      test: {
        name,
        include: [`tests/${name}/**/*.test.ts`],
        globalSetup: name === 'browser' ? ['tests/browser/support/build.ts'] : [],
        testTimeout: name === 'browser' ? 300_000 : 120_000,
        hookTimeout: 120_000,
      },
    })),
  },
});
