// Leaves out of the build the parts of wgpu-matrix that the game never calls. Tree-shaking cannot reach them, because
// they hang off factories. If an upgrade moves them, the build stops and says so.

const MAT4_FUNCTIONS = ['identity', 'ortho', 'rotateZ', 'translate'];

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

export function trimMatrices() {
  return {
    name: 'teem:trim-matrices',
    apply: 'build',
    transform(code, id) {
      const inPackage = id.split('/node_modules/').at(-1);
      if (inPackage.startsWith('wgpu-matrix/')) return { code: onlyMat4(code, this.parse(code)), map: null };
      if (code.includes("from 'wgpu-matrix'") || code.includes('from "wgpu-matrix"')) {
        const absent = code.match(/(?<=\bmat4\.)\w+/g)?.find((name) => !MAT4_FUNCTIONS.includes(name));
        if (absent) throw new Error(`Add ${absent} to MAT4_FUNCTIONS in scripts/vite/trim-matrices.mjs.`);
      }
      return null;
    },
  };
}
