// Leaves out of the build the parts of two libraries that the game never calls and that tree-shaking cannot reach,
// because they hang off classes and factories. If an upgrade moves them, the build stops and says so.

/** The game records its own passes and writes typed arrays, so of TypeGPU's root it needs only buffers and layouts. */
const UNUSED = {
  'typegpu/core/root/init.js': [
    'createComputePipeline',
    'createRenderPipeline',
    'createGuardedComputePipeline',
    'createCommandEncoder',
    'createRenderBundleEncoder',
    'createQuerySet',
    'createTexture',
    'createSampler',
    'createComparisonSampler',
    'destroy',
  ],
  'typegpu/core/buffer/buffer.js': ['read', 'write', 'writePartial', 'patch', 'compileWriter'],
  'typegpu/data/dataIO.js': ['writeToArrayBuffer'],
};

const MAT4_FUNCTIONS = ['identity', 'ortho', 'rotateZ', 'translate'];

function withoutBodies(code, program, names) {
  const functions = program.body
    .map((statement) => statement.declaration ?? statement)
    .flatMap((node) => (node.type === 'ClassDeclaration' ? node.body.body : node))
    .map((node) => (node.type === 'MethodDefinition' ? { ...node.value, id: node.key } : node))
    .filter(({ id }) => names.includes(id?.name));
  const missing = names.filter((name) => !functions.some(({ id }) => id.name === name));
  if (missing.length > 0) throw new Error(`TypeGPU no longer has ${missing.join(', ')}.`);
  const refusal = '{ throw new Error("Left out by scripts/vite/trim-libraries.mjs"); }';
  return functions.reduceRight((text, { body }) => text.slice(0, body.start) + refusal + text.slice(body.end), code);
}

/** wgpu-matrix builds six libraries in three precisions as it loads. This keeps the camera's share of one. */
function onlyMat4(code, program) {
  const functions = program.body.filter(({ type }) => type === 'FunctionDeclaration');
  const factory = functions.find(({ body }) => body.body.some(({ id }) => id?.name === 'ortho'));
  const kept = factory?.body.body.filter(({ id }) => MAT4_FUNCTIONS.includes(id?.name));
  if (kept?.length !== MAT4_FUNCTIONS.length) throw new Error('wgpu-matrix no longer defines mat4 as expected.');
  return [
    `const ${factory.params[0].name} = Float32Array;`,
    ...kept.map(({ start, end }) => code.slice(start, end)),
    `export const mat4 = { ${MAT4_FUNCTIONS.join(', ')} };`,
  ].join('\n');
}

export function trimLibraries() {
  return {
    name: 'teem:trim-libraries',
    apply: 'build',
    transform(code, id) {
      const inPackage = id.split('/node_modules/').at(-1);
      const unused = UNUSED[inPackage];
      if (unused) return { code: withoutBodies(code, this.parse(code), unused), map: null };
      if (inPackage.startsWith('wgpu-matrix/')) return { code: onlyMat4(code, this.parse(code)), map: null };
      if (code.includes("from 'wgpu-matrix'") || code.includes('from "wgpu-matrix"')) {
        const absent = code.match(/(?<=\bmat4\.)\w+/g)?.find((name) => !MAT4_FUNCTIONS.includes(name));
        if (absent) throw new Error(`Add ${absent} to MAT4_FUNCTIONS in scripts/vite/trim-libraries.mjs.`);
      }
      return null;
    },
  };
}
