// The scripts that drive a browser answer for their options before they start one.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const run = (script, ...words) =>
  spawnSync(process.execPath, ['scripts/run.mjs', script, ...words], { encoding: 'utf8', timeout: 60_000 });

test.each(['capture', 'soak'])('%s lists its options', (script) => {
  expect(run(script, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: npm run ${script}`),
  });
});

test.each([
  ['capture', '--mode', 'chess'],
  ['capture', '--only', 'metal-2500'],
  ['capture', '--colour', 'red'],
  ['soak', '--minutes', '0'],
])('%s refuses %s %s', (script, option, value) => {
  const { status, stderr } = run(script, option, value);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toMatch(new RegExp(`${option}.*\nUsage: `));
});
