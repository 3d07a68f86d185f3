import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SearchRunner } from '../../src/app/colony/search-runner.ts';
import { EFFORT } from '../../src/data/colony-play.ts';

beforeEach(() => vi.stubGlobal('navigator', {}));
afterEach(() => vi.unstubAllGlobals());

function runnerOnGpu() {
  const referee = { effort: EFFORT.gpu, play: vi.fn(async () => 'outcomes') };
  const context = { notices: { post: vi.fn() }, resting: signal(false), gpuReferee: async () => referee };
  return { ...context, referee, runner: new SearchRunner(context) };
}

test('a search that loses its GPU starts again on workers', async () => {
  const { runner } = runnerOnGpu();
  const work = vi.fn().mockRejectedValueOnce(new Error('The GPU stopped answering.')).mockResolvedValue('study');
  expect(await runner.run(work)).toBe('study');
  expect(work.mock.calls.map(([referee]) => referee.effort)).toEqual([EFFORT.gpu, EFFORT.cpu]);
  expect(runner.progress).toBeUndefined();
});

test('a search that is cancelled on the GPU does not, and raises no notice', async () => {
  const { notices, runner } = runnerOnGpu();
  const work = vi.fn(async (_, { signal }) => {
    runner.cancel();
    throw signal.reason;
  });
  expect(await runner.run(work)).toBeUndefined();
  expect(work).toHaveBeenCalledOnce();
  expect(notices.post).not.toHaveBeenCalled();
});

test('a search plays no trials during a fight, and goes on afterwards', async () => {
  const { runner, referee, resting } = runnerOnGpu();
  resting.value = true;
  const search = runner.run((given) => given.play('standard', []));
  await new Promise(setImmediate);
  expect([referee.play.mock.calls.length, runner.progress.done]).toEqual([0, 0]);
  resting.value = false;
  expect(await search).toBe('outcomes');
});
