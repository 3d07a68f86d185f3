// The build must not depend on the names of the folders that the project lies in.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SOURCES = 'index.html package.json public scripts shaders src tsconfig.json vite.config.ts'.split(' ');

test("builds under node_modules, and under folders named like the project's own", () => {
  const outer = mkdtempSync(join(tmpdir(), 'teem-'));
  onTestFinished(() => rmSync(outer, { recursive: true }));
  const root = join(outer, 'src', 'gpu', 'node_modules', 'teem');
  for (const name of SOURCES) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const { status, stderr } = spawnSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
});
