// What a fresh clone needs of the computer that it is on: the right Node, and nothing of git's settings.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';

/** Every minor release of Node that there has been, and years more. */
const RELEASES = Array.from({ length: 40 * 30 }, (_, index) => `${Math.floor(index / 30)}.${index % 30}.0`);
const allowedBy = (...ranges) => RELEASES.filter((node) => ranges.every((range) => semver.satisfies(node, range)));

test('the project asks for exactly the Node that Vite, Vitest and its other packages do', () => {
  const needed = Object.entries(packages).filter(([path, { optional }]) => path !== '' && !optional);
  expect(allowedBy(engines.node)).toEqual(allowedBy(...needed.map(([, each]) => each.engines?.node ?? '*')));
});

test('the README names the same versions of Node', () => {
  const [, words] = readFileSync('README.md', 'utf8').match(/You need Node (.+?)\.\s/s);
  const ranges = [...words.matchAll(/from ([\d.]+)|(\d+) and later/g)].map(([, from, onwards]) =>
    from ? `^${from}` : `>=${onwards}`,
  );
  expect(allowedBy(ranges.join(' || '))).toEqual(allowedBy(engines.node));
});

test('core.autocrlf changes no byte of a checkout', () => {
  const files = [
    '.ci/run',
    'src/main.ts',
    'shaders/prelude.wgsl',
    'public/sounds/gem.wav',
    'tests/saves/version-1.json',
  ];
  const folder = mkdtempSync(join(tmpdir(), 'teem-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['.gitattributes', ...files]) cpSync(file, join(folder, file));
  // A git hook that runs the tests sets GIT_DIR and its kin, which would point these commands at the real repository.
  const env = { PATH: process.env.PATH };
  for (const words of ['init', 'add .', 'checkout-index --all --prefix=clone/'])
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words.split(' ')], { cwd: folder, env, stdio: 'pipe' });
  expect(files.filter((file) => !readFileSync(join(folder, 'clone', file)).equals(readFileSync(file)))).toEqual([]);
});
