// In a build, replaces each `*.baked.ts` module with the plain data that it exports, worked out here under Node.
// That is how TypeGPU links shaders and lays out buffers without being downloaded. The dev server leaves them live.
import { runnerImport } from 'vite';
import { compactShader } from './compact-shaders.mjs';
import { rulesForGpu } from './rules-for-gpu.mjs';

/** A program loses its way back to the source files, and its spacing. */
function plain(_, value) {
  return value?.source?.relink
    ? { ...value, source: undefined, code: compactShader(value.code).replace(/\n+/g, '\n') }
    : value;
}

export function bake() {
  let root;
  return {
    name: 'teem:bake',
    apply: 'build',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
    },
    load: {
      filter: { id: /\.baked\.ts$/ },
      async handler(id) {
        const { module } = await runnerImport(id, {
          root,
          configFile: false,
          logLevel: 'error',
          plugins: [rulesForGpu()],
        });
        const constants = Object.entries(module).map(
          ([name, value]) => `export const ${name} = ${JSON.stringify(value, plain)};`,
        );
        return constants.join('\n');
      },
    },
  };
}
