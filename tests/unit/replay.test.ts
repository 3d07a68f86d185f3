// Recordings: the tape, saving and tails, playing back and seeking, and the file.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODE_IDS } from '../../src/data/modes.ts';
import { REPLAYS } from '../../src/data/replays.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { Command } from '../../src/game/command.ts';
import { Keyframes } from '../../src/game/keyframes.ts';
import { Playback } from '../../src/game/playback.ts';
import { Recorder, thinSavedRun } from '../../src/game/recorder.ts';
import { type Recording, whyUnplayable } from '../../src/game/recording.ts';
import { readReplay, readReplayFile, writeReplay } from '../../src/game/replay-file.ts';
import { hashRun } from '../../src/game/snapshot.ts';
import { stepsOn, TapeReader, TapeWriter } from '../../src/game/tape.ts';
import { createSwarm, playSteps, startRecording } from '../support/recorded.ts';

/** Through its file, to its end. */
async function watch(recording: Recording) {
  const playback = new Playback(readReplay(writeReplay(recording)).recording, createSwarm);
  await playback.playTo(recording.steps);
  return playback;
}

async function expectSameReplay(recorder: Recorder) {
  const { state, run } = await watch(recorder.record());
  expect([state, await hashRun(run)]).toEqual(['ended', await hashRun(recorder.run)]);
}

describe('a tape', () => {
  test('gives back exactly the commands that the game saw, from its start, any step or any cut', () => {
    const tilt = fc.double({ min: -3, max: 3, noNaN: true });
    const fields = fc.record({
      ...{ moveX: tilt, moveY: tilt, aim: fc.double({ min: -20, max: 20, noNaN: true }) },
      ...{ charge: fc.boolean(), aiming: fc.boolean(), banish: fc.boolean(), reroll: fc.boolean() },
      ...{ pick: fc.integer({ min: -1, max: 2 }), endless: fc.boolean() },
    });
    const readAll = (text: string, skipped = 0) => {
      const reader = new TapeReader([text], skipped);
      return Array.from({ length: stepsOn(text) - skipped }, () => Object.assign(new Command(), reader.read()[0]));
    };
    const holds = fc.array(fc.tuple(fields, fc.integer({ min: 1, max: 70 })), { minLength: 1 });
    const property = fc.property(holds, fc.nat(), (holds, place) => {
      const seen = holds.flatMap(([held, ticks]) =>
        Array.from({ length: ticks }, () => Object.assign(new Command(), held)),
      );
      const step = place % seen.length;
      const writer = new TapeWriter();
      for (const command of seen.slice(0, step)) writer.write(command);
      const { length } = writer.cut();
      for (const command of seen.slice(step)) writer.write(command);
      const text = writer.cut();
      expect(readAll(text)).toEqual(seen);
      expect(readAll(text.slice(length))).toEqual(seen.slice(step));
      expect(readAll(text, step >> 1)).toEqual(seen.slice(step >> 1));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('holds a minute of one held key in about a hundred letters', () => {
    const writer = new TapeWriter();
    const command = Object.assign(new Command(), { moveX: 1 });
    for (let tick = 0; tick < 60 * TICK_RATE; tick++) writer.write(command);
    expect(writer.cut().length).toBeLessThan(125);
  });
});

describe('a recording', () => {
  test.each(MODE_IDS)('of %s plays to the same hash, unbroken across a save and a tail', async (mode) => {
    const first = playSteps(startRecording({ mode, otherShips: ['lancer'] }), 500);
    const saved = structuredClone(await first.save());
    playSteps(first, 250);
    const tail = JSON.parse(JSON.stringify(first.tailSince(saved.recording)));
    expect(JSON.stringify(tail).length).toBeLessThan(1000);

    const second = await Recorder.resume(createSwarm, saved, tail);
    expect(await hashRun(second.run)).toBe(await hashRun(first.run));
    await expectSameReplay(playSteps(second, 200));
  });

  test('takes the rest of a tail that began before its save, and leaves one that is not its own', async () => {
    const recorder = playSteps(startRecording(), 20);
    const older = await recorder.save();
    const newer = await playSteps(recorder, 20).save();
    playSteps(recorder, 20);
    const resumedAt = async (saved, tail) => (await Recorder.resume(createSwarm, saved, tail)).run.tick;
    const tail = recorder.tailSince(older.recording);
    expect(await resumedAt(newer, tail)).toBe(60);
    expect(await resumedAt(older, recorder.tailSince(newer.recording))).toBe(20);
    expect(await resumedAt(newer, { ...tail, tapes: ['fAAAAA__'] })).toBe(40);
  });

  test('begins at a checkpoint, holds rerolls and banishes, and goes on into Endless', async () => {
    const recorder = playSteps(startRecording({ mode: 'siege', from: 599 }), 150);
    expect(recorder.run).toMatchObject({ endless: true, ships: [{ rerolls: 2, banishes: 2, bankedPicks: 0 }] });
    await expectSameReplay(recorder);
  });

  test('still plays after moves to smaller swarms', async () => {
    let recorder = startRecording({ size: 4 * BASE_SWARM, from: 100 });
    for (const size of [2 * BASE_SWARM, BASE_SWARM])
      recorder = await Recorder.resume(createSwarm, thinSavedRun(await playSteps(recorder, 40).save(), size));
    await expectSameReplay(recorder);
    await expectSameReplay(playSteps(recorder, 40));
    expect(whyUnplayable(recorder.record(), 4 * BASE_SWARM)).toBeUndefined();
    expect(whyUnplayable(recorder.record(), BASE_SWARM)).toMatch(/10,000.*2,500/);
  });

  test('stops at the first fingerprint that differs', async () => {
    const recorder = playSteps(startRecording(), 100);
    recorder.run.ships[0].health -= 1e-3;
    const { state, position } = await watch(playSteps(recorder, REPLAYS.markEvery).record());
    expect([state, position]).toEqual(['drifted', REPLAYS.markEvery]);
  });
});

describe('a seek', () => {
  const STOPS = [100, 350, 620, 950];

  test.each([
    ['every keyframe', REPLAYS.keyframeBytes, 600],
    ['no room for one', 0, 0],
  ])('reaches the very state of any step, both ways, with %s', async (_, maxBytes, setsOutFrom) => {
    const recorder = startRecording();
    const hashes = [];
    for (const step of STOPS) hashes.push(await hashRun(playSteps(recorder, step - recorder.record().steps).run));
    const playback = new Playback(recorder.record(), createSwarm, new Keyframes(maxBytes));
    for (const stop of [3, 1, 0, 2, 3]) {
      await playback.playTo(STOPS[stop]);
      expect([playback.position, await hashRun(playback.run)]).toEqual([STOPS[stop], hashes[stop]]);
    }
    playback.seek(620);
    expect([playback.position, playback.seeking]).toEqual([setsOutFrom, true]);
  });

  test('keeps its keyframes within their cap, evenly spaced', async () => {
    const { run } = startRecording();
    const offer = async (keyframes: Keyframes, count: number) => {
      for (let index = 1; index <= count; index++) {
        keyframes.offer(index * REPLAYS.markEvery, run);
        await new Promise(setImmediate);
      }
      return keyframes;
    };
    const { bytes } = await offer(new Keyframes(), 1);
    const keyframes = await offer(new Keyframes(4 * bytes), 17);
    const steps = [3, 4, 11, 17].map((index) => keyframes.before(index * REPLAYS.markEvery)?.step / REPLAYS.markEvery);
    expect([keyframes.bytes, steps]).toEqual([4 * bytes, [Number.NaN, 4, 8, 16]]);
  });
});

describe('a replay file', () => {
  const recording = playSteps(startRecording({ from: 30 }), 30).record();
  const text = writeReplay(recording);
  const file = JSON.parse(text);

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['a fence around it', `\`\`\`json\n${text}\`\`\`\n`],
    ['its fields in another order', JSON.stringify(Object.fromEntries(Object.entries(file).reverse()))],
  ])('opens with %s', async (_, variant) => {
    expect(await readReplayFile(new Blob([variant]))).toEqual({ ok: true, recording });
  });

  test.each([
    ['empty', ' \n'],
    ['foreign', 'hello'],
    ['foreign', 'null'],
    ['foreign', '{"format":"teem-save","version":1}'],
    ['cutShort', text.slice(0, 200)],
    ['version', text.replace('"version":1', '"version":2')],
    ['rules', writeReplay({ ...recording, rules: '9.0.0', choices: { ship: 'unheard of' } })],
    ['damaged', text.replace('"seed":7', '"seed":8')],
    ['damaged', '{"format":"teem-replay","version":1}'],
    ['damaged', writeReplay({ ...recording, steps: 31 })],
    ['damaged', writeReplay({ ...recording, tapes: [] })],
    ['damaged', writeReplay({ ...recording, size: 1e9 })],
    ['damaged', writeReplay({ ...recording, checkpoint: { ...recording.checkpoint, clock: 2 ** 50 } })],
  ])('is refused as %s (%#)', (cause, variant) => {
    expect(readReplay(variant)).toEqual({ ok: false, cause, problem: expect.stringMatching(/^This .*\.$/) });
  });

  test('is refused unread if it is too large', async () => {
    const huge = { size: REPLAYS.fileMegabytes * 2 ** 20 + 1 };
    expect(await readReplayFile(huge)).toMatchObject({ cause: 'oversized', problem: expect.stringContaining('32 MB') });
  });

  test('never opens as another recording, whichever letter is changed', () => {
    const property = fc.property(fc.nat(text.length - 1), fc.constantFrom(...'07Aa_-",{'), (at, letter) => {
      const opened = readReplay(text.slice(0, at) + letter + text.slice(at + 1));
      expect(opened.ok ? opened.recording : recording).toEqual(recording);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
