// The command-line tools, run as `npm run` runs them.
import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { play } from '../../scripts/cli/play.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { Recorder } from '../../src/game/recorder.ts';
import { USUAL_CHOICES } from '../../src/game/run.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

const runTool = (line) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((ended) =>
    execFile(process.execPath, ['scripts/run.mjs', ...line.split(' ')], (error, stdout, stderr) =>
      ended({ status: error ? error.code : 0, stdout, stderr }),
    ),
  );

test('two bundled tools at once each print, alone on stdout, the very run that the source plays', async () => {
  const line = 'sim --mode siege --seed 3 --bot skilled --backend cpu --seconds 20 --json';
  const printed = await Promise.all([runTool(line), runTool(line)]);
  const recorder = Recorder.start(new CpuSwarm(2500), { seed: 3, choices: { ...USUAL_CHOICES, mode: 'siege' } });
  const { hash } = await play(recorder, BOTS.skilled, 20);
  expect(printed.map(({ stdout }) => JSON.parse(stdout).hash)).toEqual([hash, hash]);
});

test.each(['capture', 'soak'])('%s lists its options', async (tool) => {
  const stdout = expect.stringContaining(`Usage: npm run ${tool}`);
  expect(await runTool(`${tool} --help`)).toMatchObject({ status: 0, stdout });
});

test.each([
  ['capture --mode chess', /--mode must be one of: lane.*\nUsage: /],
  ['capture --only metal-2500', /--only must be webgpu or webgl.*\nUsage: /],
  ['capture --colour red', /--colour.*\nUsage: /],
  ['soak --minutes 0', /--minutes must be a whole number.*\nUsage: /],
  ['soak forever', /forever.*\nUsage: /],
  ['sounds gem kazoo', /"kazoo" must be one of: .*gem.*\nUsage: /],
  ['juggle', /no tool called "juggle"/],
])('%s is refused', async (line, cause) => {
  expect(await runTool(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
