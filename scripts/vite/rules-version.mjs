// Fills in RULES_VERSION with a digest of every file that decides how a run goes, so that nobody has to bump it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['src/data', 'src/util', 'src/rules', 'src/genome', 'src/swarm', 'src/game', 'shaders/swarm'];

export function rulesVersion() {
  return {
    name: 'teem:rules-version',
    transform(code, id) {
      if (!id.endsWith('/src/app/origin.ts')) return;
      const files = FOLDERS.flatMap((folder) =>
        readdirSync(join(ROOT, folder), { recursive: true }).map((name) => normalizePath(join(ROOT, folder, name))),
      ).filter((file) => /\.(ts|wgsl)$/.test(file));
      const digest = createHash('sha256');
      for (const file of files.sort()) {
        this.addWatchFile(file);
        digest.update(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
      }
      // As long as what it replaces, so the source map holds.
      return { code: code.replace('RULES_DIGEST', digest.digest('hex').slice(0, 12)), map: null };
    },
  };
}
