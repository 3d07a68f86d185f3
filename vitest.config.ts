// The three test projects, each on the game's own Vite settings.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: ['unit', 'kernels', 'browser'].map((name, groupOrder) => ({
      extends: './vite.config.ts',
      test: {
        name,
        sequence: { groupOrder },
        // A browser's software adapter uses every core, so those files take turns. The rest mostly use one.
        maxWorkers: name === 'browser' ? 1 : 2,
        include: [`tests/${name}/**/*.test.ts`],
        globalSetup: name === 'browser' ? ['tests/browser/support/build.ts'] : [],
        testTimeout: name === 'browser' ? 300_000 : 180_000,
        hookTimeout: 120_000,
      },
    })),
  },
});
