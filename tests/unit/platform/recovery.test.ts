// Recovery from a lost device, on a simulated clock and with back ends that misbehave.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Graphics } from '../../../src/app/graphics.ts';
import { START_UP } from '../../../src/data/platform.ts';
import { chooseBackend } from '../../../src/platform/backend/choose.ts';

vi.mock('../../../src/platform/backend/choose.ts');

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const never = () => new Promise(() => {});
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const lostAfter = (ms) => async () => ({
  backend: { kind: 'webgl', lost: after(ms, 'the context was lost'), destroy() {} },
});

/** Opens a back end that is lost at once. `next` opens each one after it. */
async function loseOne(next) {
  chooseBackend.mockImplementationOnce(lostAfter(0)).mockImplementation(next);
  const events = { interrupted() {}, ready: vi.fn(), failed: vi.fn() };
  await new Graphics({ use: async () => {} }, events).open('auto');
  await vi.advanceTimersByTimeAsync(0);
  return events;
}

it.each([
  ['the next never opens', never],
  ['each is lost as soon as it opens', lostAfter(100)],
])('stops at its deadline, and says why, when %s', async (_, next) => {
  const { failed } = await loseOne(next);
  await vi.advanceTimersByTimeAsync(START_UP.recoveryTimeoutMs - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10 * START_UP.recoveryTimeoutMs);
  expect(failed.mock.calls).toEqual([[{ kind: 'crashed', details: expect.stringMatching(/context was lost/) }]]);
});

it('starts the deadline afresh after a picture has lasted', async () => {
  const { ready, failed } = await loseOne(lostAfter(2 * START_UP.settleMs));
  await vi.advanceTimersByTimeAsync(2 * START_UP.recoveryTimeoutMs);
  expect(ready.mock.calls.length).toBeGreaterThan(10);
  expect(failed).not.toHaveBeenCalled();
});

it('does not count the time that the page is hidden', async () => {
  const { failed } = await loseOne(never);
  document.hidden = true;
  await vi.advanceTimersByTimeAsync(10 * START_UP.recoveryTimeoutMs);
  expect(failed).not.toHaveBeenCalled();
  document.hidden = false;
  await vi.advanceTimersByTimeAsync(START_UP.recoveryTimeoutMs);
  expect(failed).toHaveBeenCalledOnce();
});
