import { defineConfig } from 'vite';
import { rulesForGpu } from './scripts/vite/rules-for-gpu.mjs';
import { shaderReload } from './scripts/vite/shader-reload.mjs';

export default defineConfig({
  base: './',
  plugins: [rulesForGpu(), shaderReload()],
});
