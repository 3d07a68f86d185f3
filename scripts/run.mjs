// Bundles one of scripts/cli/ and runs it: `node scripts/run.mjs bench --json`.
// Bundled, the rules are inlined as they are in the built game, so timings are true to it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { foldConstants } from './vite/fold-constants.mjs';
import { rulesForGpu } from './vite/rules-for-gpu.mjs';

const [name] = process.argv.splice(2, 1);
const root = resolve(import.meta.dirname, '..');
await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  plugins: [rulesForGpu(), foldConstants()],
  ssr: { noExternal: true, external: ['webgpu'] },
  build: {
    ssr: `scripts/cli/${name}.ts`,
    outDir: '.cache/cli',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: '[name].mjs', codeSplitting: false, topLevelVar: false } },
  },
});
await import(pathToFileURL(resolve(root, `.cache/cli/${name}.mjs`)));
