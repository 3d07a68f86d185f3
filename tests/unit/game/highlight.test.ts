import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CLIP, HIGHLIGHT } from '../../../src/data/clips.ts';
import { REPLAYS } from '../../../src/data/replays.ts';
import { checkpointSchema, takeCheckpoint } from '../../../src/game/checkpoint.ts';
import { clipTicks, fitClip } from '../../../src/game/clip.ts';
import { Highlights } from '../../../src/game/highlight.ts';
import { withKeyframe } from '../../../src/game/highlight-keyframes.ts';
import { Keyframes } from '../../../src/game/keyframes.ts';
import { Playback } from '../../../src/game/playback.ts';
import { Recorder } from '../../../src/game/recorder.ts';
import { Run } from '../../../src/game/run.ts';
import { highlightText } from '../../../src/ui/clips/highlight-text.ts';
import { createSwarm, playSteps, startRecording } from '../../support/recorded.ts';

const { spans, spanTicks, giantBodies } = HIGHLIGHT;
const swarm = createSwarm(2500);
const QUIET = Array(spans).fill({});

/** Feeds a run's figures by hand, one span at a time. Each body is ten enemies. */
function watch(deeds) {
  const run = new Run(swarm, 1);
  run.highlights.watch(run);
  for (const { bodies = 0, by = 'dagger', giant, boss } of deeds) {
    run.clock = run.tick += spanTicks;
    run.stats.massKilled += bodies;
    run.stats.kills += 10 * bodies;
    run.ships[0].damageDealt[by] += bodies;
    if (giant) [run.giant.id, run.stats.giantsSlain] = [giant, run.stats.giantsSlain + 1];
    if (boss) [run.boss.id, run.stats.bossesSlain] = [boss, run.stats.bossesSlain + 1];
    run.highlights.watch(run);
  }
  return run;
}

const textOf = (run: Run) => highlightText(run.highlights.biggest, run.ships[0].build).join(' ');

describe('the biggest moment', () => {
  test('is the first of the windows with the most killed', () => {
    const property = fc.property(fc.array(fc.nat(300), { maxLength: 40 }), (masses) => {
      const startOf = (last) => Math.max(last + 1 - spans, 0);
      const sums = masses.map((_, last) => masses.slice(startOf(last), last + 1).reduce((a, b) => a + b));
      const most = Math.max(0, ...sums);
      const { biggest } = watch(masses.map((bodies) => ({ bodies }))).highlights;
      if (most === 0) expect(biggest).toBeUndefined();
      else expect(biggest).toMatchObject({ kills: 10 * most, clock: startOf(sums.indexOf(most)) * spanTicks });
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
  });

  test.each([
    ['a giant', { bodies: 100, giant: 'ray' }, 'The Ray slain, and 1,000 killed in 4 seconds, mostly by Ultimate'],
    ['a boss', { bodies: 1, boss: 'medusa' }, 'The Medusa slain, and 10 killed in 4 seconds, mostly by Ultimate'],
    [
      'a reaction',
      { bodies: 0.8 * giantBodies, by: 'detonation' },
      `${(8 * giantBodies).toLocaleString('en')} killed in 4 seconds, mostly by Detonation`,
    ],
  ])('can be won by %s with fewer kills', (_, deed, text) => {
    const run = watch([{ bodies: giantBodies }, ...QUIET, { by: 'ultimate', ...deed }, ...QUIET]);
    expect(textOf(run)).toBe(text);
    expect(run.highlights.steps.peak).toBe(spans + 2);
  });

  test('is as long as a short run, and says "mostly" only of more than half', () => {
    expect(textOf(watch([{ bodies: 3, by: 'gun' }]))).toBe('30 killed in a second, mostly by Gun');
    const mixed = [{ bodies: 4, by: 'gun' }, { bodies: 3 }, { bodies: 3, by: 'bomb' }];
    expect(textOf(watch(mixed))).toBe('100 killed in 2 seconds, led by Gun');
  });

  test('lies where it says in the recording, and survives a snapshot and a checkpoint', async () => {
    const recorder = playSteps(startRecording({ mode: 'siege', from: 240 }), 40);
    const saved = await recorder.save();
    const { run } = playSteps(recorder, 330);
    const { biggest, steps } = run.highlights;
    const recording = recorder.record();
    expect(recording.steps).toBeGreaterThan(run.tick);

    const playback = new Playback(recording, createSwarm, new Keyframes(0, [{ step: 40, snapshot: saved.snapshot }]));
    playback.seek(steps.end);
    expect(playback.position).toBe(40);
    await playback.playTo(steps.end);
    expect(playback.run.clock).toBe(biggest.clock + biggest.ticks);
    await playback.playTo(recording.steps);
    expect([playback.state, playback.run.highlights]).toEqual(['ended', run.highlights]);

    const checkpoint = v.parse(checkpointSchema, JSON.parse(JSON.stringify(takeCheckpoint(run))));
    const resumed = playSteps(Recorder.start(createSwarm(2500), { ...recording, checkpoint }), spanTicks + 5);
    expect([resumed.run.highlights.biggest, resumed.run.highlights.steps]).toEqual([biggest, undefined]);
  });
});

test('a few snapshots are kept, among them one shortly before the clip of the biggest moment', () => {
  const gaps = fc.array(fc.tuple(fc.integer({ min: 1, max: 1300 }), fc.boolean()), { maxLength: 60, size: 'max' });
  const property = fc.property(gaps, (events) => {
    const highlights = new Highlights();
    let step = 0;
    let kept = withKeyframe([], { step }, highlights);
    for (const [gap, isBiggest] of events) {
      if (isBiggest) highlights.steps = { peak: step, end: step + 1 };
      step += gap;
      kept = withKeyframe(kept, { step }, highlights);
      expect(kept.length).toBeLessThanOrEqual(5);
      if (!highlights.steps) continue;
      const start = Math.max(highlights.steps.end - CLIP.buildUpTicks - CLIP.warmUpTicks, 0);
      expect(start - new Keyframes(0, kept).before(start).step).toBeLessThan(1300 + REPLAYS.markEvery);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
});

test('a clip is moved to fit its recording, and is shorter only when that is', () => {
  const long = { steps: 6000 };
  expect([-50, 1234, 9000].map((step) => fitClip(long, step))).toEqual([0, 1234, 5178]);
  expect([clipTicks(long), clipTicks({ steps: 120 }), fitClip({ steps: 120 }, 60)]).toEqual([900, 198, 0]);
});
