import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Coach } from '../../src/app/colony/coach.ts';
import { WorkerReferee } from '../../src/platform/search-workers.ts';

beforeEach(() => vi.stubGlobal('navigator', {}));
afterEach(() => vi.unstubAllGlobals());

const gpuReferee = {};

function coachOnGpu() {
  const app = { changed() {}, display: { backend: { isSoftware: false } }, notices: { post: vi.fn() } };
  return { app, coach: new Coach(app, { engine: { compileReferee: async () => gpuReferee } }) };
}

test('a search that loses its GPU starts again on workers', async () => {
  const { coach } = coachOnGpu();
  const work = vi.fn().mockRejectedValueOnce(new Error('The GPU stopped answering.')).mockResolvedValue('study');
  expect(await coach.run(work)).toBe('study');
  expect(work.mock.calls.map(([referee]) => referee)).toEqual([gpuReferee, expect.any(WorkerReferee)]);
  expect(coach.progress).toBeUndefined();
});

test('a search that is cancelled on the GPU does not, and raises no notice', async () => {
  const { app, coach } = coachOnGpu();
  const work = vi.fn(async (_, { signal }) => {
    coach.cancel();
    throw signal.reason;
  });
  expect(await coach.run(work)).toBeUndefined();
  expect(work).toHaveBeenCalledOnce();
  expect(app.notices.post).not.toHaveBeenCalled();
});
