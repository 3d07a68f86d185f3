// Prints how much script a player downloads to play Lane on each path, and keeps WebGPU's code off the WebGL2 path.
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

const BUDGET_KB = 200;
const BACKEND_MODULES = {
  WebGPU: 'src/platform/backend/webgpu-backend.ts',
  WebGL2: 'src/platform/backend/webgl-backend.ts',
};
const SOUND_MODULE = 'src/audio/soundscape.ts';

const WEBGPU_FOLDER = 'assets/webgpu/';
const WEBGPU_MODULE = /\.wgsl\b|\/src\/(\w+\/)?(web)?gpu\/[^/]+$|\/webgpu-backend\.ts$/;

/** WebGPU's chunks get a folder of their own, by which the service worker knows them. */
export function chunkFileName({ moduleIds }: Rolldown.PreRenderedChunk): string {
  return `${moduleIds.some((id) => WEBGPU_MODULE.test(id)) ? WEBGPU_FOLDER : 'assets/'}[name]-[hash].js`;
}

function chunkHolding(chunks: readonly Chunk[], module: string): Chunk {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
  if (!chunk) throw new Error(`The build has no ${module}. If it has moved, tell scripts/vite/script-budget.ts.`);
  return chunk;
}

/** The chunks, and all that they import before they can run. */
function withImports(bundle: Rolldown.OutputBundle, roots: readonly Chunk[]): Chunk[] {
  const chunks = new Set(roots);
  for (const chunk of chunks) for (const name of chunk.imports) chunks.add(bundle[name] as Chunk);
  return [...chunks];
}

function modulesOf(chunks: readonly Chunk[]): string[] {
  return chunks.flatMap(({ moduleIds }) => moduleIds);
}

function gzippedKb(chunks: readonly Chunk[]): number {
  return chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
}

export function scriptBudget(): Plugin {
  let lines: string[] = [];
  return {
    name: 'teem:script-budget',
    apply: 'build',
    writeBundle(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      if (modulesOf(chunks).some((id) => id.includes('/node_modules/typegpu/')))
        this.error('Players would download TypeGPU. Use it only from a *.baked.ts module.');
      const entries = chunks.filter(({ isEntry }) => isEntry);
      lines = Object.entries(BACKEND_MODULES).map(([path, module]) => {
        const game = withImports(bundle, [...entries, chunkHolding(chunks, module)]);
        const all = withImports(bundle, [...game, chunkHolding(chunks, SOUND_MODULE)]);
        const stray = modulesOf(all).find((id) => WEBGPU_MODULE.test(id));
        if (path === 'WebGL2' && stray) this.error(`The WebGL2 path would download ${stray}.`);
        const [gameKb, totalKb] = [gzippedKb(game), gzippedKb(all)];
        const verdict = totalKb > BUDGET_KB ? `${(totalKb - BUDGET_KB).toFixed(1)} over` : 'within';
        const sum = `${gameKb.toFixed(1)} game + ${(totalKb - gameKb).toFixed(1)} sound = ${totalKb.toFixed(1)} kB`;
        return `  ${path}: ${sum}, ${verdict} the budget of ${BUDGET_KB}`;
      });
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(): void {
        if (lines.length > 0) this.environment.logger.info(`\nScript to play Lane, gzipped:\n${lines.join('\n')}`);
      },
    },
  };
}
