import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SearchRunner } from '../../src/app/colony/search-runner.ts';
import { WorkerReferee } from '../../src/platform/search-workers.ts';

beforeEach(() => vi.stubGlobal('navigator', {}));
afterEach(() => vi.unstubAllGlobals());

const gpuReferee = {};

function runnerOnGpu() {
  const app = { changed() {}, display: { backend: { isSoftware: false } }, notices: { post: vi.fn() } };
  return { app, runner: new SearchRunner(app, { engine: { compileReferee: async () => gpuReferee } }) };
}

test('a search that loses its GPU starts again on workers', async () => {
  const { runner } = runnerOnGpu();
  const work = vi.fn().mockRejectedValueOnce(new Error('The GPU stopped answering.')).mockResolvedValue('study');
  expect(await runner.run(work)).toBe('study');
  expect(work.mock.calls.map(([referee]) => referee)).toEqual([gpuReferee, expect.any(WorkerReferee)]);
  expect(runner.progress).toBeUndefined();
});

test('a search that is cancelled on the GPU does not, and raises no notice', async () => {
  const { app, runner } = runnerOnGpu();
  const work = vi.fn(async (_, { signal }) => {
    runner.cancel();
    throw signal.reason;
  });
  expect(await runner.run(work)).toBeUndefined();
  expect(work).toHaveBeenCalledOnce();
  expect(app.notices.post).not.toHaveBeenCalled();
});
