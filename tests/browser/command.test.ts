// The `teem` command, laid out as the package installs it.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, inject, it } from 'vitest';

let root: string;
let server: ChildProcess;
let url: string;

const command = (...words) => [process.execPath, [join(root, 'bin/teem.mjs'), ...words]] as const;

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'teem-'));
  await build({ configFile: 'scripts/vite/command.config.ts', build: { outDir: join(root, 'bin') } });
  cpSync(inject('builtGame'), join(root, 'dist'), { recursive: true });
  server = spawn(...command('--port', '0'));
  [url] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
});

afterAll(() => {
  server?.kill();
  rmSync(root, { recursive: true });
});

it.each([
  ['?mode=lane', 'text/html'],
  ['service-worker.js', 'text/javascript'],
  ['manifest.webmanifest', 'application/manifest+json'],
  ['sounds/gem.wav', 'audio/wav'],
  ['font-license.txt', 'text/plain'],
])('serves %s as %s', async (path, type) => {
  const response = await fetch(url + path);
  expect(response.status).toBe(200);
  expect(response.headers.get('content-type')).toContain(type);
});

it.each(['..%2fbin%2fteem.mjs', '%', '%00', 'assets', 'absent.js'])('finds nothing at %s', async (path) => {
  expect((await fetch(url + path)).status).toBe(404);
});

it('explains a port that is taken or is no number', () => {
  const complaint = (port) => spawnSync(...command('--port', port), { encoding: 'utf8' });
  expect(complaint(new URL(url).port)).toMatchObject({ status: 1, stderr: expect.stringMatching(/is taken.*--port/) });
  expect(complaint('eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('whole number') });
});
