import { defineConfig } from 'vite';
import { bake } from './scripts/vite/bake.mjs';
import { compactShaders } from './scripts/vite/compact-shaders.mjs';
import { foldConstants } from './scripts/vite/fold-constants.mjs';
import { fontLicence } from './scripts/vite/font-licence.mjs';
import { offlineApp } from './scripts/vite/offline-app.mjs';
import { rulesForGpu } from './scripts/vite/rules-for-gpu.mjs';
import { chunkFileName, scriptBudget } from './scripts/vite/script-budget.mjs';
import { shaderReload } from './scripts/vite/shader-reload.mjs';
import { trimMatrices } from './scripts/vite/trim-matrices.mjs';

export default defineConfig({
  base: './',
  plugins: [
    rulesForGpu(),
    bake(),
    foldConstants(),
    shaderReload(),
    compactShaders(),
    trimMatrices(),
    fontLicence(),
    offlineApp(),
    scriptBudget(),
  ],
  // Also in tsconfig.json, which Vite does not read when the project lies under a node_modules folder.
  oxc: { jsx: { importSource: 'preact' } },
  worker: { plugins: () => [foldConstants()] },
  // Without the spatial plugin.
  resolve: { alias: { howler: 'howler/src/howler.core.js' } },
  // Named here because they are loaded late, and finding one then would reload the page in mid-run.
  optimizeDeps: {
    include: [
      'howler',
      'lil-gui',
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
      // Baking is most of a build, and is meant to be.
      checks: { bundlerTimings: false },
      // Class fields become plain assignments for the oldest browsers, in place of a helper call each.
      transform: { assumptions: { setPublicClassFields: true } },
      output: {
        // The service worker goes by these names.
        entryFileNames: 'assets/main-[hash].js',
        chunkFileNames: chunkFileName,
        // Engines fold top-level constants into hot loops, but not variables: the CPU swarm is 1.4 times as fast.
        topLevelVar: false,
      },
    },
  },
});
