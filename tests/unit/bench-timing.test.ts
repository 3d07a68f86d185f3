// Browsers that resist fingerprinting step their clock by as much as 100 ms, so short work can take no time at all.
import { expect, onTestFinished, test, vi } from 'vitest';
import { measureScene } from '../../src/bench/measure.ts';
import { drive } from '../../src/game/drive.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

vi.mock('../../src/game/drive.ts', () => ({ drive: vi.fn() }));

test('a scene is timed in batches that end, even if the clock has not moved', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  await measureScene(new CpuSwarm(2500), 'stream', 0);
  expect(Math.max(...vi.mocked(drive).mock.calls.map(([, ticks]) => ticks))).toBeLessThan(2000);
});
