import { defineConfig } from 'vite';
import { rulesForGpu } from './scripts/vite/rules-for-gpu.mjs';
import { shaderReload } from './scripts/vite/shader-reload.mjs';

export default defineConfig({
  base: './',
  plugins: [rulesForGpu(), shaderReload()],
  build: {
    target: ['safari15', 'chrome96', 'firefox96'],
    // Engines fold top-level constants into hot loops, but not variables: the CPU swarm is 1.4 times as fast this way.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
