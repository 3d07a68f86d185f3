// In a build, replaces each `*.baked.ts` module with the plain data that it exports, worked out here under Node.
// That is how TypeGPU links shaders and lays out buffers without being downloaded. The dev server leaves them live.
import { type Plugin, type ResolvedConfig, runnerImport } from 'vite';
import type { Program } from '../../src/gpu/program.ts';
import { rulesForGpu } from './rules-for-gpu.ts';

/** A program loses its way back to the source files. */
function plain(_key: string, value: Partial<Program> | undefined): unknown {
  return value?.source?.relink ? { ...value, source: undefined } : value;
}

export function bake(): Plugin {
  let root: string;
  return {
    name: 'teem:bake',
    apply: 'build',
    enforce: 'pre',
    configResolved(config: ResolvedConfig): void {
      root = config.root;
    },
    load: {
      filter: { id: /\.baked\.ts$/ },
      async handler(id: string): Promise<string> {
        const { module } = await runnerImport<object>(id, {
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
