// The test projects, each on the game's own Vite settings.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { bindImports } from './scripts/vite/bind-imports.ts';

/** Kernel files share their modules, and so a device and its compiled shaders. One that mocks a module cannot. */
const MOCKING_KERNEL_FILES = readdirSync('tests/kernels')
  .map((name) => `tests/kernels/${name}`)
  .filter((file) => readFileSync(file, 'utf8').includes('vi.mock('));

/** `npm test` leaves these to `npm run test:long`, so that it ends within 15 minutes on two cores with no GPU. */
const LONG_BROWSER_FILES = [
  ...['browser-settings', 'devices', 'fallback', 'hot-reload', 'offline', 'resume', 'screens'],
  ...['colony', 'colony-interface', 'colony-work', 'giants', 'nemesis', 'seas', 'states'],
].map((name) => `tests/browser/${name}.test.ts`);

/** A page that draws in software uses every core, so these files take turns, after all others. */
const BROWSER = {
  sequence: { groupOrder: 1 },
  maxWorkers: 1,
  globalSetup: ['tests/browser/support/build.ts'],
  testTimeout: 300_000,
};

function project(name: string, test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    extends: './vite.config.ts',
    plugins: [bindImports()],
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      maxWorkers: 2,
      testTimeout: 180_000,
      hookTimeout: 120_000,
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      project('unit', {}),
      project('kernels', { isolate: false, exclude: MOCKING_KERNEL_FILES }),
      project('kernels-mocked', { include: MOCKING_KERNEL_FILES }),
      project('browser', { ...BROWSER, exclude: LONG_BROWSER_FILES }),
      project('browser-long', { ...BROWSER, include: LONG_BROWSER_FILES }),
    ],
  },
});
