import { defineConfig } from 'vite';
import { rulesForGpu } from './scripts/vite/rules-for-gpu.mjs';
import { shaderReload } from './scripts/vite/shader-reload.mjs';

export default defineConfig({
  base: './',
  plugins: [rulesForGpu(), shaderReload()],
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
    // Engines fold top-level constants into hot loops, but not variables: the CPU swarm is 1.4 times as fast this way.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
