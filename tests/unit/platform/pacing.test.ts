import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CALIBRATION, GOVERNOR, MAX_CATCH_UP_MS, QUALITY_LEVELS } from '../../../src/data/platform.ts';
import { BASE_SWARM, SWARM_SIZES, TICK_RATE } from '../../../src/data/world.ts';
import { largestSwarm } from '../../../src/platform/backend/calibrate.ts';
import { FixedStep, FrameLoop } from '../../../src/platform/loop.ts';
import { QualityGovernor } from '../../../src/platform/quality.ts';
import { Report } from '../../../src/swarm/report.ts';
import { ReportRing } from '../../../src/util/report-ring.ts';
import { expectBetween } from '../../support/numbers.ts';
import { reporting, simulatedGpu } from '../../support/simulated-gpu.ts';

const TICK_MS = 1000 / TICK_RATE;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A display that refreshes when it is told to, with a loop that ticks on it. */
function fakeDisplay(onFrame = () => {}) {
  const waiting = new Map<number, (now: number) => void>();
  let requests = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.set(++requests, callback) && requests);
  vi.stubGlobal('cancelAnimationFrame', (request) => waiting.delete(request));
  const step = new FixedStep();
  const display = {
    waiting,
    step,
    ticks: 0,
    ready: true,
    loop: new FrameLoop((elapsedMs) => {
      step.advance(elapsedMs, () => display.ready && ++display.ticks > 0);
      onFrame();
    }),
    refresh(now: number) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    },
  };
  display.loop.start();
  display.refresh(0);
  return display;
}

describe('the loop', () => {
  it.each([30, 60, 144, 240])('has the same speed at %i Hz, on a clock of whole milliseconds', (rate) => {
    const display = fakeDisplay();
    for (let frame = 1; frame <= 10 * rate; frame++) {
      const now = Math.round((1000 * frame) / rate);
      display.refresh(now);
      expect(display.ticks + display.step.between).toBeCloseTo(now / TICK_MS);
    }
    expectBetween(display.ticks, 10 * TICK_RATE - 1, 10 * TICK_RATE);
  });

  it('catches up only so far after a long frame', () => {
    const display = fakeDisplay();
    const bound = Math.floor(MAX_CATCH_UP_MS / TICK_MS);
    display.refresh(5000);
    expect(display.ticks).toBe(bound);
    for (let frame = 0; frame < 5; frame++) display.refresh(5000);
    expect(display.ticks).toBe(bound + 1);
  });

  it('keeps full speed when frames are uneven', () => {
    const display = fakeDisplay();
    for (let pair = 0; pair < 150; pair++) {
      display.refresh((4 * pair + 3) * TICK_MS);
      display.refresh((4 * pair + 4) * TICK_MS);
    }
    expectBetween(display.ticks, 599, 600);
  });

  it('does not race after waiting for a report', () => {
    const display = fakeDisplay();
    display.ready = false;
    for (let now = 10; now <= 1000; now += 10) display.refresh(now);
    display.ready = true;
    display.refresh(1001);
    expect(display.ticks).toBe(1);
  });

  it('keeps one chain however it is started, and counts no time while stopped', () => {
    const display = fakeDisplay();
    const { loop, waiting } = display;
    loop.start();
    expect(waiting.size).toBe(1);
    loop.stop();
    expect([waiting.size, loop.running]).toEqual([0, false]);
    loop.start();
    loop.start();
    display.refresh(9000);
    expect([waiting.size, display.ticks]).toEqual([1, 0]);
  });

  it.each([0, 1])('is stopped from inside a frame, and restarted %i times', (restarts) => {
    const onFrame = vi.fn();
    const display = fakeDisplay(onFrame);
    onFrame.mockImplementation(() => {
      display.loop.stop();
      if (restarts) display.loop.start();
    });
    display.refresh(10);
    expect(display.waiting.size).toBe(restarts);
  });
});

describe('the quality governor', () => {
  /** The level after each of so many windows, on a device whose frames take this long at each level. */
  function govern(governor: QualityGovernor, windows: number, frameMs: (level: number) => number) {
    return Array.from({ length: windows }, () => {
      const ms = frameMs(governor.level);
      for (let elapsed = 0; elapsed < GOVERNOR.windowMs; elapsed += ms) governor.observe(ms);
      return governor.level;
    });
  }
  const EASY = 16;
  const SLOW = 2 * GOVERNOR.slowestDisplayMs;

  it('starts low on a software adapter, and is not moved by one hitch', () => {
    const governor = new QualityGovernor(false);
    governor.observe(5000);
    expect(govern(governor, 3, () => EASY / 2)).toEqual([0, 0, 0]);
    expect(new QualityGovernor(true).level).toBe(GOVERNOR.lowLevel);
  });

  it('sheds as far as it can, and wins it all back when frames are quick again', () => {
    const governor = new QualityGovernor(false);
    const levels = QUALITY_LEVELS.length;
    expect(govern(governor, 2 * levels, () => SLOW).at(-1)).toBe(levels - 1);
    expect(govern(governor, levels * GOVERNOR.easyWindows, () => EASY).at(-1)).toBe(0);
  });

  it('settles on the best level that holds, and tries the next ever more seldom', () => {
    const levels = govern(new QualityGovernor(false), 20 * GOVERNOR.easyWindows, (level) => (level < 3 ? SLOW : EASY));
    const tries = levels.flatMap((level, at) => (at > 2 && level < 3 ? [at] : []));
    expect(Math.max(...levels)).toBe(3);
    expect(tries[2] - tries[1]).toBeGreaterThan(1.5 * (tries[1] - tries[0]));
  });

  it('gives the quality back when it is the display that is slow', () => {
    const levels = govern(new QualityGovernor(false), 4 * QUALITY_LEVELS.length, () => 1000 / 30);
    expect(new Set(levels.slice(2 * QUALITY_LEVELS.length))).toEqual(new Set([0]));
  });
});

describe('calibration', () => {
  const PROMPT = { latencyMs: 1, periodMs: 0, phase: 0 };

  /** A device on which a tick of `limit` enemies takes the whole budget. */
  async function calibrate(limit: number, reports = PROMPT, maxSwarm = SWARM_SIZES.at(-1)) {
    const gpu = simulatedGpu(reports);
    vi.spyOn(performance, 'now').mockImplementation(gpu.now);
    const { words } = new Report();
    const swarms = [];
    let finishing: Promise<void> | undefined;
    class LateReports extends ReportRing<Report> {
      override async wait(tick: number) {
        // Swarms that wait together are told together.
        finishing ??= Promise.resolve().then(gpu.onSubmittedWorkDone);
        await finishing;
        finishing = undefined;
        for (let next = (this.newest?.tick ?? -1) + 1; next < this.tick; next++) this.store(next, words);
        return super.wait(tick);
      }
    }
    const createSwarm = (size: number) => {
      const reports = new LateReports(() => new Report());
      const step = () => {
        reports.tick++;
        gpu.submit((CALIBRATION.tickBudgetMs * size) / limit);
      };
      swarms.push({ size, reports, step, destroy: vi.fn() });
      return swarms.at(-1);
    };
    const held = await largestSwarm(createSwarm, maxSwarm);
    for (const { destroy } of swarms) expect(destroy).toHaveBeenCalledOnce();
    return { held, ms: gpu.elapsed() };
  }

  it('soon finds what a device holds and never more, however its work is reported', async () => {
    const limits = fc.integer({ min: 0, max: 100 }).map((step) => BASE_SWARM * 1.07 ** step);
    const sizeWithin = (limit) => SWARM_SIZES.findLast((size) => size <= limit) ?? BASE_SWARM;
    await fc.assert(
      fc.asyncProperty(limits, reporting, async (limit, reports) => {
        const { held, ms } = await calibrate(limit, reports);
        expect(held).toBeLessThanOrEqual(sizeWithin(limit));
        expect(held).toBeGreaterThanOrEqual(sizeWithin(0.7 * limit));
        expect(ms).toBeLessThan(1500);
      }),
      { seed: 11, numRuns: 60 },
    );
  });

  it("stays between the base size and the back end's most", async () => {
    expect((await calibrate(10)).held).toBe(BASE_SWARM);
    expect((await calibrate(1e9, PROMPT, SWARM_SIZES[3] + 1)).held).toBe(SWARM_SIZES[3]);
    expect(await calibrate(1e9, PROMPT, BASE_SWARM)).toEqual({ held: BASE_SWARM, ms: 0 });
  });
});
