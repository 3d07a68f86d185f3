// Compiles the `teem` command to bin/teem.mjs, because Node runs no TypeScript from an installed package.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'error',
  build: {
    ssr: 'bin/teem.ts',
    outDir: 'bin',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'teem.mjs' } },
  },
});
