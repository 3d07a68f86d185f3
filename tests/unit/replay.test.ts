// Recordings: the tape, playing back to the same hash, and what is said when that cannot be done.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REPLAYS } from '../../src/data/feats.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Command } from '../../src/game/command.ts';
import { hashRun } from '../../src/game/hash.ts';
import { Recorder } from '../../src/game/replay.ts';
import { obstacleTo, Playback } from '../../src/game/replay-playback.ts';
import { TapeReader, TapeWriter } from '../../src/game/replay-tape.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { canGoOn } from '../../src/game/tick.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

const HERE = { rules: 'a', backend: 'webgl', device: 'b' };
const SEED = 7;

function begin(mode, { checkpoint = undefined, earlier = [] } = {}) {
  const run = new Run(new CpuSwarm(BASE_SWARM), SEED, { ...USUAL_CHOICES, mode });
  if (checkpoint) restoreCheckpoint(run, checkpoint);
  return { run, recorder: new Recorder(run, HERE, checkpoint, earlier) };
}

/** A bot that also aims now and then, rerolls and banishes once, and goes on after a win. */
function play({ run, recorder }, seconds) {
  const end = run.tick + seconds * TICK_RATE;
  while (run.tick < end && run.outcome !== 'died') {
    const command = new Command();
    BOTS.skilled(run, command, run.ships[0]);
    command.aiming = run.tick % 200 < 60;
    command.aim = run.tick / 7;
    command.reroll = run.ships[0].offer !== undefined && run.ships[0].rerolls === 3;
    command.banish = run.ships[0].offer?.[command.pick].kind !== 'exploit' && run.ships[0].banishes === 3;
    command.endless = canGoOn(run);
    recorder.tick(command);
  }
}

function watch(mode, segments) {
  const saved = JSON.parse(JSON.stringify(segments));
  const playback = new Playback(SEED, { ...USUAL_CHOICES, mode }, saved, (size) => new CpuSwarm(size));
  while (playback.step());
  return playback;
}

test('a tape gives back exactly the commands that the game saw', () => {
  const tilt = fc.double({ min: -3, max: 3, noNaN: true });
  const fields = fc.record({
    ...{ moveX: tilt, moveY: tilt, aim: fc.double({ min: -20, max: 20, noNaN: true }) },
    ...{ charge: fc.boolean(), aiming: fc.boolean(), banish: fc.boolean(), reroll: fc.boolean() },
    ...{ pick: fc.integer({ min: -1, max: 2 }), endless: fc.boolean() },
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(fields, fc.integer({ min: 1, max: 70 }))), (holds) => {
      const writer = new TapeWriter(10_000);
      const seen = holds.flatMap(([held, ticks]) =>
        Array.from({ length: ticks }, () => Object.assign(new Command(), held)),
      );
      for (const command of seen) writer.write(command);
      const reader = new TapeReader(writer.text);
      const read = [];
      while (!reader.ended) reader.read(read[read.push(new Command()) - 1]);
      expect(read).toEqual(seen);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a minute of one held key takes about a hundred letters', () => {
  const writer = new TapeWriter(10_000);
  const command = Object.assign(new Command(), { moveX: 1 });
  for (let tick = 0; tick < 60 * TICK_RATE; tick++) writer.write(command);
  expect(writer.text.length).toBeLessThan(120);
});

test.each(['lane', 'siege'])('a replay of %s ends on the same hash, across a resumed segment', async (mode) => {
  const first = begin(mode);
  play(first, 40);
  expect([first.run.ships[0].rerolls, first.run.ships[0].banishes]).toEqual([2, 2]);
  expect(await hashRun(watch(mode, first.recorder.segments).run)).toBe(await hashRun(first.run));

  const second = begin(mode, { checkpoint: takeCheckpoint(first.run), earlier: first.recorder.segments });
  play(second, 25);
  const playback = watch(mode, second.recorder.segments);
  expect(second.recorder.segments.length).toBe(2);
  expect(playback.state).toBe('ended');
  expect(await hashRun(playback.run)).toBe(await hashRun(second.run));
});

test('a replay goes on into Endless', async () => {
  const checkpoint = { ...takeCheckpoint(begin('siege').run), clock: 598 * TICK_RATE };
  const late = begin('siege', { checkpoint });
  play(late, 6);
  const playback = watch('siege', late.recorder.segments);
  expect([playback.state, playback.run.endless]).toEqual(['ended', true]);
  expect(await hashRun(playback.run)).toBe(await hashRun(late.run));
});

test('drift is caught by the next fingerprint', () => {
  const live = begin('lane');
  play(live, 2);
  live.run.ships[0].y += 1e-3;
  play(live, 15);
  const playback = watch('lane', live.recorder.segments);
  expect(playback.state).toBe('drifted');
  expect(playback.run.tick).toBeLessThanOrEqual(REPLAYS.markEvery);
});

test('a recording that runs out of room stays within it, and plays as far as it goes', () => {
  const first = begin('siege');
  play(first, 1);
  const filler = { ...first.recorder.segments[0], commands: 'A'.repeat(REPLAYS.runSize * 0.948) };
  const live = begin('siege', { earlier: [filler] });
  play(live, 40);
  const { segments } = live.recorder;
  expect(JSON.stringify(segments).length).toBeLessThan(REPLAYS.runSize);
  const playback = watch('siege', segments.slice(1));
  expect(playback.state).toBe('ended');
  expect(playback.run.tick).toBeLessThan(live.run.tick);
});

test('names what keeps a recording from playing here', () => {
  const live = begin('lane');
  play(live, 1);
  const { segments } = live.recorder;
  expect(obstacleTo(segments, HERE)).toBeUndefined();
  for (const part of Object.keys(HERE)) expect(obstacleTo(segments, { ...HERE, [part]: 'other' })).toBe(part);
  expect(obstacleTo([{ ...segments[0], checkpoint: '{' }], HERE)).toBe('damaged');
  expect(obstacleTo([], HERE)).toBe('damaged');
});
