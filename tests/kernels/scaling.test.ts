// In real waves the ship meets only a few shoals, so one seed's damage is mostly luck, and `npm run scaling` takes the
// mean of many. Here four ships swim through a steady tide, which a single run measures well.
import { expect, it } from 'vitest';
import { setUpMidGame, swing } from '../../src/bench/mid-game.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { drive } from '../../src/game/drive.ts';
import { flood, keepAlive } from '../../src/game/refill.ts';
import { Run, USUAL_CHOICES } from '../../src/game/run.ts';
import { createSwarm } from '../support/engines.ts';
import { expectWithin } from '../support/numbers.ts';

const TIDE = { bodies: 2000, seconds: 12 };
/** Seeds differ by about 2%. */
const TOLERANCE = 0.15;

async function swimThroughTide(size: number) {
  // The back ends give the same run, and the CPU is quicker than a software adapter.
  const run = new Run(await createSwarm('cpu', size), 1, { ...USUAL_CHOICES, otherShips: ['manta', 'manta', 'manta'] });
  setUpMidGame(run);
  // At the start and with no traits, so that the fodder dies whatever happens to the balance.
  run.clock = 0;
  run.nemesis.generations = [run.nemesis.current.map(() => ({ traits: [], parents: [] }))];
  for (const ship of run.ships) ship.x = 1500 - 300 * ship.index;
  run.cheats.noWaves = true;
  flood(run, TIDE.bodies, 0);
  keepAlive(run, TIDE.bodies * run.enemiesPerBody);
  await drive(run, TIDE.seconds * TICK_RATE, swing);
  return run.stats;
}

it('kills as much and hurts as much at 40,000 as at the base size', async () => {
  const [base, large] = [await swimThroughTide(BASE_SWARM), await swimThroughTide(40_000)];
  expect(Math.min(base.massKilled, base.damageTaken)).toBeGreaterThan(20);
  expectWithin(large.massKilled, base.massKilled, TOLERANCE, 'mass killed');
  expectWithin(large.damageTaken, base.damageTaken, TOLERANCE, 'damage taken');
});
