// Vitest's global set-up: makes the one production build that all browser tests play.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

export default function buildGame({ provide }) {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(resolve('.cache/build-'));
  // In a process of its own, because under Vitest's NODE_ENV Vite would make a development build.
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '--logLevel', 'error'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  provide('builtGame', folder);
  return () => rmSync(folder, { recursive: true });
}
