// Gives the GPU its own copy of src/rules/.
//
// unplugin-typegpu attaches each function's syntax tree and routes its arithmetic through TypeGPU's overloads. The CPU
// wants neither: they slow its loops, and would need TypeGPU at run time. So only what a `*.link.ts` file
// imports from src/rules/ is transformed, under the same path with `?gpu` added. The copy gets exact.link.ts in
// place of exact.ts.

import typegpu from 'unplugin-typegpu/vite';
import type { PluginOption, Rolldown } from 'vite';

const GPU_COPY = /\/src\/rules\/[^/]+\.ts\?gpu$/;

export function rulesForGpu(): PluginOption {
  return [
    {
      name: 'teem:rules-for-gpu',
      enforce: 'pre',
      async resolveId(source: string, importer: string | undefined): Promise<Rolldown.ResolveIdResult> {
        if (!importer || !(importer.endsWith('.link.ts') || GPU_COPY.test(importer))) return null;
        if (source === './exact.ts') return this.resolve('./exact.link.ts', importer);
        const resolved = await this.resolve(source, importer);
        return resolved && GPU_COPY.test(`${resolved.id}?gpu`) ? `${resolved.id}?gpu` : resolved;
      },
    },
    typegpu({ include: GPU_COPY, autoNamingEnabled: false }),
  ];
}
