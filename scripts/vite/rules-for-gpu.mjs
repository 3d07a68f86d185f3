// Gives the GPU its own copy of src/rules/.
//
// unplugin-typegpu attaches each function's syntax tree and routes its arithmetic through TypeGPU's overloads. The CPU
// wants neither: they slow its loops, and would make the WebGL2 path download TypeGPU. So only what a `*.link.ts` file
// imports from src/rules/ is transformed, under the same path with `?gpu` added.

import typegpu from 'unplugin-typegpu/vite';

const GPU_COPY = /\/src\/rules\/[^/]+\.ts\?gpu$/;

/** The GPU's copy is only ever translated from its syntax tree, so a build leaves its JavaScript out. */
function ruleBodies(node) {
  if (typeof node !== 'object' || node === null) return [];
  if (node.type === 'BlockStatement' && node.body[0]?.directive === 'use gpu') return [node];
  return Object.values(node).flatMap(ruleBodies);
}

export function rulesForGpu() {
  return [
    {
      name: 'teem:rules-for-gpu',
      enforce: 'pre',
      async resolveId(source, importer) {
        if (!importer || !(importer.endsWith('.link.ts') || GPU_COPY.test(importer))) return null;
        const resolved = await this.resolve(source, importer);
        return resolved && GPU_COPY.test(`${resolved.id}?gpu`) ? `${resolved.id}?gpu` : resolved;
      },
    },
    typegpu({ include: GPU_COPY, autoNamingEnabled: false }),
    {
      name: 'teem:rules-as-trees-only',
      apply: 'build',
      enforce: 'post',
      transform(code, id) {
        if (!GPU_COPY.test(id)) return null;
        const emptied = (text, { start, end }) =>
          `${text.slice(0, start)}{ throw Error('GPU copy'); }${text.slice(end)}`;
        return { code: ruleBodies(this.parse(code)).reduceRight(emptied, code), map: null };
      },
    },
  ];
}
