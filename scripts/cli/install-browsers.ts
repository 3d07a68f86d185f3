// Makes sure that the tests have their browsers: installs Debian's where it may, and else says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium, findFirefox } from '../lib/programs.ts';

const mayInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');

function aptGet(...words: string[]): void {
  spawnSync('apt-get', ['-qq', '-y', ...words], {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

// Firefox has no software adapter of its own, so it needs Mesa's.
const missing = [
  findChromium() ? [] : ['chromium'],
  findFirefox() ? [] : ['firefox-esr', 'mesa-vulkan-drivers'],
].filter((packages) => packages.length > 0);
if (mayInstall && missing.length > 0) {
  aptGet('update');
  for (const packages of missing) aptGet('install', '--no-install-recommends', ...packages);
}

if (!findChromium()) {
  console.error(
    'The tests need Chromium or Google Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH.',
  );
  process.exit(1);
}
if (!findFirefox()) {
  console.warn(
    'No Firefox, so its tests will be skipped. On Debian: sudo apt-get install firefox-esr mesa-vulkan-drivers',
  );
}
