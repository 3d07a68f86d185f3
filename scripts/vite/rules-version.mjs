// Fills in RULES_VERSION with a digest of every file that decides how a run goes, so that nobody has to bump it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Whatever can change a run is imported, in the end, by playback or by one of the swarms. */
const ENTRIES = ['src/game/replay-playback.ts', 'src/swarm/cpu/cpu-swarm.ts', 'src/swarm/gpu/gpu-swarm.ts'];
/** Linked by name, not imported. */
const SHADERS = 'shaders/swarm';
/** A relative import or re-export, unless it is only of types. */
const IMPORT = /^(?:import|export) (?!type )(?:[^';]* from )?'(\.[^'?]+)/gm;

function read(file) {
  return readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');
}

/** Sorted paths from the root of the project. */
export function filesThatDecideRuns() {
  const modules = new Set(ENTRIES);
  for (const file of modules) {
    for (const [, target] of read(file).matchAll(IMPORT)) modules.add(posix.join(posix.dirname(file), target));
  }
  const shaders = readdirSync(join(ROOT, SHADERS)).filter((name) => name.endsWith('.wgsl'));
  return [...modules, ...shaders.map((name) => `${SHADERS}/${name}`)].sort();
}

export function rulesVersion() {
  return {
    name: 'teem:rules-version',
    transform(code, id) {
      if (!id.endsWith('/src/app/origin.ts')) return;
      const digest = createHash('sha256');
      for (const file of filesThatDecideRuns()) {
        this.addWatchFile(join(ROOT, file));
        digest.update(read(file));
      }
      // As long as what it replaces, so the source map holds.
      return { code: code.replace('RULES_DIGEST', digest.digest('hex').slice(0, 12)), map: null };
    },
  };
}
