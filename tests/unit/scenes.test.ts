// A benchmark scene must stay as heavy as it says, whatever happens to the balance.
import { expect, it } from 'vitest';
import { openScene, SCENE_NAMES, scenePilot } from '../../src/bench/scenes.ts';
import { SCENE } from '../../src/data/scenes.ts';
import { STATE } from '../../src/data/states.ts';
import { BASE_SWARM } from '../../src/data/world.ts';
import { drive } from '../../src/game/drive.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { mean, sum } from '../support/numbers.ts';

it.each(SCENE_NAMES)('keeps %s full and under fire, with its losses refilled', async (name) => {
  const run = openScene(new CpuSwarm(BASE_SWARM), name);
  await drive(run, SCENE.warmupTicks, scenePilot);
  const killsBefore = run.stats.kills;
  const [live, shapes] = [[], []];
  await drive(run, 224, (_, command) => {
    scenePilot(run, command);
    live.push(run.senses.report.liveFodder);
    shapes.push(run.stats.shapes);
  });
  expect(mean(live)).toBeGreaterThanOrEqual(0.95 * BASE_SWARM);
  expect(mean(shapes)).toBeGreaterThanOrEqual(100);
  expect(run.stats.kills - killsBefore).toBeGreaterThan(20);
});

it('keeps a fifth of the states scene in the four states, with some in each', async () => {
  const run = openScene(new CpuSwarm(BASE_SWARM), 'states');
  await drive(run, SCENE.warmupTicks, scenePilot);
  const counts = [];
  await drive(run, 300, (_, command) => {
    scenePilot(run, command);
    counts.push([...run.senses.report.tally.stateCounts]);
  });
  const shares = [STATE.burning, STATE.frozen, STATE.blighted, STATE.charmed].map(
    (state) => mean(counts.map((count) => count[state])) / BASE_SWARM,
  );
  expect(Math.min(...shares)).toBeGreaterThan(0);
  expect(sum(shares)).toBeGreaterThanOrEqual(0.2);
});
