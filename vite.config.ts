// The game's dev server and build.
import { defineConfig } from 'vite';
import { bake } from './scripts/vite/bake.ts';
import { FAST_OUTPUT } from './scripts/vite/fast-output.ts';
import { fontLicence } from './scripts/vite/font-licence.ts';
import { offlineApp } from './scripts/vite/offline-app.ts';
import { rulesForGpu } from './scripts/vite/rules-for-gpu.ts';
import { chunkFileName, scriptBudget } from './scripts/vite/script-budget.ts';
import { shaderReload } from './scripts/vite/shader-reload.ts';

export default defineConfig({
  base: './',
  plugins: [rulesForGpu(), bake(), shaderReload(), fontLicence(), offlineApp(), scriptBudget()],
  // Also in tsconfig.json, which Vite does not read when the project lies under a node_modules folder.
  oxc: { jsx: { importSource: 'preact' } },
  // Named here because they are loaded late, and finding one then would reload the page in mid-run.
  optimizeDeps: {
    include: [
      'howler',
      'lil-gui',
      'mediabunny',
      'preact',
      'preact/hooks',
      'preact/jsx-runtime',
      'preact/jsx-dev-runtime',
      'typegpu',
      'typegpu/data',
      'uplot',
      'valibot',
      'wgpu-matrix',
    ],
  },
  build: {
    target: ['safari15', 'chrome96', 'firefox96'],
    // The page has no preload links of its own for it to act on.
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      ...FAST_OUTPUT,
      // Baking is most of a build, and is meant to be.
      checks: { bundlerTimings: false },
      output: {
        ...FAST_OUTPUT.output,
        // The service worker goes by these names.
        entryFileNames: 'assets/main-[hash].js',
        chunkFileNames: chunkFileName,
      },
    },
  },
});
