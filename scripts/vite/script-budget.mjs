// Prints how much script a player downloads to play Lane on each path, and keeps WebGPU's code off the WebGL2 path.
import { gzipSync } from 'node:zlib';

const PATHS = [
  { name: 'WebGPU', module: 'src/platform/backend/webgpu-backend.ts', budgetKb: 150 },
  { name: 'WebGL2', module: 'src/platform/backend/webgl-backend.ts', budgetKb: 90 },
];
const SOUND_MODULE = 'src/audio/soundscape.ts';

const WEBGPU_FOLDER = 'assets/webgpu/';
const WEBGPU_MODULE = /\.wgsl\b|\/src\/(\w+\/)?(web)?gpu\/[^/]+$|\/webgpu-backend\.ts$/;

/** WebGPU's chunks get a folder of their own, by which the service worker knows them. */
export function chunkFileName({ moduleIds }) {
  return `${moduleIds.some((id) => WEBGPU_MODULE.test(id)) ? WEBGPU_FOLDER : 'assets/'}[name]-[hash].js`;
}

/** The chunks, and all that they import before they can run. */
function withImports(bundle, roots) {
  const chunks = new Set(roots);
  for (const chunk of chunks) for (const name of chunk.imports) chunks.add(bundle[name]);
  return [...chunks];
}

const gzippedKb = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;

export function scriptBudget() {
  let lines = [];
  return {
    name: 'teem:script-budget',
    apply: 'build',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const holding = (module) => chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
      const entry = chunks.find(({ isEntry }) => isEntry);
      lines = PATHS.map(({ name, module, budgetKb }) => {
        const game = withImports(bundle, [entry, holding(module)]);
        const all = withImports(bundle, [...game, holding(SOUND_MODULE)]);
        const stray = all.flatMap(({ moduleIds }) => moduleIds).find((id) => WEBGPU_MODULE.test(id));
        if (name === 'WebGL2' && stray) this.error(`The WebGL2 path would download ${stray}.`);
        const linker = all.flatMap(({ moduleIds }) => moduleIds).find((id) => id.includes('/node_modules/typegpu/'));
        if (linker) this.error('Players would download TypeGPU. Use it only from a *.baked.ts module.');
        const [gameKb, totalKb] = [gzippedKb(game), gzippedKb(all)];
        const verdict = totalKb > budgetKb ? `${(totalKb - budgetKb).toFixed(1)} over` : 'within';
        const sum = `${gameKb.toFixed(1)} game + ${(totalKb - gameKb).toFixed(1)} sound = ${totalKb.toFixed(1)} kB`;
        return `  ${name}: ${sum}, ${verdict} its budget of ${budgetKb}`;
      });
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (lines.length > 0) this.environment.logger.info(`\nScript to play Lane, gzipped:\n${lines.join('\n')}`);
      },
    },
  };
}
