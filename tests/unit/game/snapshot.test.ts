import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAPS } from '../../../src/data/caps.ts';
import { MODE_IDS, MODES } from '../../../src/data/modes.ts';
import { SHIP_IDS } from '../../../src/data/ships.ts';
import { BASE_SWARM, REPORT_DELAY } from '../../../src/data/world.ts';
import { Command } from '../../../src/game/command.ts';
import { fireHostileShot } from '../../../src/game/hazards.ts';
import { Recorder } from '../../../src/game/recorder.ts';
import { keepAlive } from '../../../src/game/refill.ts';
import type { Run } from '../../../src/game/run.ts';
import { canResume, hashRun, resumeRun, snapshotRun, thinRun } from '../../../src/game/snapshot.ts';
import { inUse } from '../../support/game.ts';
import { expectWithin } from '../../support/numbers.ts';
import { createSwarm, playSteps, startRecording } from '../../support/recorded.ts';

const STEPS = 500;

describe.each(MODE_IDS)('a run of %s', (mode) => {
  it('ends on the same hash whether or not it is saved and resumed, through cards, a breeding and a boss', async () => {
    const from = MODES[mode].bosses.at(-1) - 0.5;
    const otherShips = fc.array(fc.constantFrom(...SHIP_IDS), { maxLength: CAPS.ships - 1 });
    const stop = fc.oneof(fc.nat(REPORT_DELAY + 5), fc.nat(STEPS));
    const stops = fc.array(stop, { minLength: 2, maxLength: 5 });
    const property = fc.asyncProperty(fc.nat(), otherShips, stops, async (seed, otherShips, stops) => {
      const setup = { mode, seed, otherShips, from };
      const whole = playSteps(startRecording(setup), STEPS);
      expect([whole.run.boss.attacksMade > 0, whole.run.nemesis.generations.length]).toEqual([true, 2]);

      let broken = startRecording(setup);
      const commands = broken.run.ships.map(() => new Command());
      let played = 0;
      for (const step of [...stops].sort((a, b) => a - b)) {
        playSteps(broken, step - played, commands);
        played = step;
        const saving = broken.save();
        // Play goes on while it is saved.
        playSteps(broken, 3);
        broken = await Recorder.resume(createSwarm, structuredClone(await saving));
      }
      playSteps(broken, STEPS - played, commands);
      expect(await hashRun(broken.run)).toBe(await hashRun(whole.run));
    });
    const examples = [
      [1, [], [0, 2, 400]],
      [2, ['lancer', 'anemone', 'siphon'], [3, 350]],
    ];
    await fc.assert(property, { seed: 1, numRuns: 4, examples, endOnFailure: true });
  });

  it('comes back field for field and class for class, as often as it is resumed', async () => {
    const { run } = playSteps(startRecording({ mode, otherShips: ['remora'], from: 240 }), 200);
    keepAlive(run, 1000);
    const snapshot = await snapshotRun(run);
    const untouched = structuredClone(snapshot);
    // The senses are made again from a report, so only the part of their pools that is in use is the same.
    const fields = ({ swarm, events, senses, ...rest }: Run) => [
      rest,
      senses.report,
      inUse(senses.heavies),
      inUse(senses.allies),
    ];
    const resumed = resumeRun(createSwarm, snapshot);
    expect(fields(resumed)).toStrictEqual(fields(run));
    resumed.ships[0].build.setWeapon('well', 5);
    resumed.stats.killHistory.push(1);
    expect(snapshot).toEqual(untouched);
  });
});

it('has a hash that any part of the state changes, and that events do not', async () => {
  const snapshot = await snapshotRun(playSteps(startRecording({ from: 240 }), 60).run);
  const hashAfter = (change: (run: Run) => unknown) => {
    const run = resumeRun(createSwarm, snapshot);
    change(run);
    return hashRun(run);
  };
  const hashes = await Promise.all([
    hashAfter(() => {}),
    hashAfter((run) => run.random.next()),
    hashAfter((run) => run.director.random.next()),
    hashAfter((run) => fireHostileShot(run, 1, 2, 3, 4)),
    hashAfter((run) => run.ships[0].projectiles.items[0].age++),
    hashAfter((run) => run.nemesis.tallies[5].harm++),
    hashRun(resumeRun(createSwarm, { ...snapshot, swarm: { ...snapshot.swarm, fodder: new Int32Array(0) } })),
  ]);
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(await hashAfter((run) => run.events.emit('hit', 1, 1))).toBe(hashes[0]);
});

it('refuses a snapshot of other rules', async () => {
  const snapshot = await snapshotRun(startRecording().run);
  const older = { ...snapshot, rules: '548807108d10' };
  expect([canResume(snapshot), canResume(older)]).toEqual([true, false]);
  expect(() => resumeRun(createSwarm, older)).toThrow('548807108d10');
});

it('keeps the mass of a swarm that is thinned, and gives it the orders of its new size', async () => {
  const { run } = playSteps(startRecording({ size: 4 * BASE_SWARM, from: 240 }), 40);
  const thinned = resumeRun(createSwarm, thinRun(await snapshotRun(run), BASE_SWARM));
  expectWithin(thinned.senses.report.liveFodder, run.senses.report.liveFodder / 4, 0.1);
  const { size, mass, spacing } = startRecording().run.orders.scene;
  expect(thinned).toMatchObject({ enemiesPerBody: 1, orders: { scene: { size, mass, spacing } } });
});
