// Checks the golden hashes on a back end, or with --write takes them again from the CPU after a change of the rules.
import { writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { goldenMatchHash } from '../../src/bench/colony-scene.ts';
import { goldenRunHash } from '../../src/bench/golden.ts';
import { GOLDEN_HASHES } from '../../src/data/golden.generated.ts';
import { MODE_IDS } from '../../src/data/modes.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { drill } from '../../src/platform/backend/self-check.ts';
import { openColony } from './colony-engine.ts';
import { BACKENDS, type Engine, openEngine } from './engine.ts';
import { command, flag, oneOf } from './options.ts';

const FILE = 'src/data/golden.generated.ts';

async function hashesOn({ createSwarm, gpu }: Engine): Promise<Record<string, string>> {
  const hashes: Record<string, string> = { startUp: await drill(createSwarm(BASE_SWARM)) };
  for (const mode of MODE_IDS) hashes[mode] = await goldenRunHash(createSwarm, mode);
  return { ...hashes, colony: await goldenMatchHash((await openColony(gpu)).open) };
}

await command(
  'npm run golden -- [--backend gpu|cpu] [--write]',
  { backend: v.optional(oneOf(BACKENDS), 'gpu'), write: flag },
  async ({ backend, write }) => {
    const engine = await openEngine(write ? 'cpu' : backend);
    const hashes = Object.entries(await hashesOn(engine));
    if (write) {
      const lines = hashes.map(([name, hash]) => `  ${name}: '${hash}',\n`).join('');
      const header = '// Written by `npm run golden -- --write`. Every device must reach these hashes.';
      return writeFileSync(FILE, `${header}\nexport const GOLDEN_HASHES = {\n${lines}};\n`);
    }
    const wanted: Record<string, string> = GOLDEN_HASHES;
    console.log(engine.adapter);
    for (const [name, hash] of hashes)
      console.log(
        `${name}: ${hash}, ${hash === wanted[name] ? 'as it should be' : `but it should be ${wanted[name]}`}`,
      );
    if (hashes.some(([name, hash]) => hash !== wanted[name])) process.exitCode = 1;
  },
);
