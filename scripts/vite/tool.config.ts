// How scripts/run.mjs bundles a tool: with the settings that make the built game fast, so that timings are true to it.
import { defineConfig } from 'vite';
import { FAST_OUTPUT } from './fast-output.ts';
import { rulesForGpu } from './rules-for-gpu.ts';

export default defineConfig({
  publicDir: false,
  logLevel: 'error',
  plugins: [rulesForGpu()],
  // These load native code or files of their own.
  ssr: { noExternal: true, external: ['puppeteer-core', 'vite', 'webgpu'] },
  build: { rolldownOptions: { ...FAST_OUTPUT, output: { ...FAST_OUTPUT.output, codeSplitting: false } } },
});
