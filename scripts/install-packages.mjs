// Installs the npm packages unless those of this very lockfile are there, so that a fresh clone needs no first step.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const installed = 'node_modules/.package-lock.json';
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync('package-lock.json').mtimeMs - 1000) {
  // On stderr, so that a command's own output stays alone on stdout.
  // The first two flags undo the settings of `npm install -g`, which runs this when it builds from a git URL.
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
}
